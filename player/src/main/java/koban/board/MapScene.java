package koban.board;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.art.TileMarks;
import koban.board.pictures.OwnPicture;
import koban.board.pictures.PictureSet;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.Game;
import org.jspecify.annotations.Nullable;

/** A map without a player's trail and fog: one that nobody has walked yet, or one whose game is over. */
final class MapScene extends Scene {
    private final TileMap map;
    private final boolean spoilers;
    private final @Nullable Integer sight;
    private final @Nullable Game played;

    MapScene(TileMap map, boolean spoilers, @Nullable Integer sight) {
        this(map, spoilers, sight, null);
    }

    MapScene(TileMap map, boolean spoilers, @Nullable Integer sight, @Nullable Game played) {
        super(PictureSet.of(map), map.settings().backdrop());
        this.map = map;
        this.spoilers = spoilers;
        this.sight = sight;
        this.played = played;
    }

    @Override
    public Area area() {
        return map.area();
    }

    @Override
    Pos start() {
        return map.start();
    }

    @Override
    @Nullable
    Terrain terrain(int x, int y) {
        return inSight(x, y) ? map.terrain(x, y) : null;
    }

    @Override
    int cost(int x, int y) {
        return inSight(x, y) ? map.cost(x, y) : 0;
    }

    @Override
    @Nullable
    Feature feature(int x, int y) {
        Feature feature = map.feature(x, y);
        return feature != null && (spoilers || (!feature.hidden() && inSight(x, y))) ? feature : null;
    }

    @Override
    List<Placed> featuresIn(Area part) {
        return map.featuresIn(part);
    }

    @Override
    List<Sprite> sprites(Feature feature, int x, int y) {
        OwnPicture own = pictures().get(map.art(x, y).image());
        Game game = played;
        if (game != null
                && IntStream.range(0, game.seats())
                        .anyMatch(seat -> game.view(seat).isSpent(x, y))) {
            return List.of(TileMarks.spent(feature, own));
        }
        Sprite sprite = Art.feature(feature, own);
        if (spoilers && game == null && feature instanceof Feature.Chest chest && chest.locked()) {
            return List.of(sprite, TileMarks.PADLOCK);
        }
        return feature.hidden() ? List.of(TileMarks.HIDDEN, sprite) : List.of(sprite);
    }

    @Override
    @Nullable
    List<Area> suspectsSince(Scene earlier) {
        return earlier instanceof MapScene before
                        && spoilers == before.spoilers
                        && Objects.equals(played, before.played)
                        && Objects.equals(sight, before.sight)
                        && start().equals(before.start())
                ? map.changesSince(before.map)
                : null;
    }

    @Override
    boolean looksSame(Scene earlier, int x, int y) {
        return cost(x, y) == earlier.cost(x, y)
                && Objects.equals(terrain(x, y), earlier.terrain(x, y))
                && Objects.equals(feature(x, y), earlier.feature(x, y))
                && (feature(x, y) == null || map.art(x, y).equals(((MapScene) earlier).map.art(x, y)));
    }

    private boolean inSight(int x, int y) {
        return sight == null || Math.abs(x - start().x()) + Math.abs(y - start().y()) <= sight;
    }
}
