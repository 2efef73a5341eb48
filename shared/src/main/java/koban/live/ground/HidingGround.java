package koban.live.ground;

import static koban.format.text.Numbers.counted;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.LiveSettings;
import koban.map.TileMap;

/**
 * The tiles of a map on which a chest may appear: walkable, reachable, inside the bounds, free of features and out of
 * claiming range of the start. On a large map they are those that a villager reaches in half of a chest's time.
 *
 * @param tiles in reading order
 */
public record HidingGround(TileMap map, List<Pos> tiles) {
    /** So many are kept however long the walk, so that a short hunt or distant bounds still leave a choice. */
    private static final int LEAST_TILES = 400;

    private static final int MOST_TILES = 20_000;

    public static HidingGround of(TileMap map) {
        LiveSettings live = map.settings().live();
        Area bounds = live.bounds() == null ? map.area() : live.bounds();
        Burials burials = Burials.of(live);
        int farthest = (burials.happen() ? burials.seconds() : live.timeLimit()) * live.speed() / 2;
        List<Pos> tiles = new ArrayList<>();
        if (map.cost(map.start()) != TileMap.BLOCKED) {
            new Walks(map).explore(map.start(), (tile, effort) -> {
                if (tiles.size() == MOST_TILES || (effort > farthest && tiles.size() >= LEAST_TILES)) {
                    return true;
                }
                if (bounds.contains(tile)
                        && map.feature(tile) == null
                        && !Walks.within(tile, map.start(), live.claimRadius())) {
                    tiles.add(tile);
                }
                return false;
            });
        }
        Collections.sort(tiles);
        return new HidingGround(map, List.copyOf(tiles));
    }

    /** Whether the fewest chests that the map asks for can be hidden. */
    public boolean hasRoom() {
        return tiles.size() >= map.settings().live().chests().min();
    }

    /** Why a ground without room has none, and what to change. */
    public String whyNoRoom() {
        LiveSettings live = map.settings().live();
        if (map.cost(map.start()) == TileMap.BLOCKED) {
            return "There is no room for a hunt: the map's start " + map.start() + " is on a blocked tile.";
        }
        return "There is too little room for " + counted(live.chests().min(), "chest") + ": the map has "
                + counted(tiles.size(), "safe tile") + ". A chest needs a tile that can be reached, has no"
                + " feature, lies inside the bounds and is more than " + counted(live.claimRadius(), "tile")
                + " from the start.";
    }
}
