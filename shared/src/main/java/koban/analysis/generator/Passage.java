package koban.analysis.generator;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;

/**
 * A map's one twist: a locked vault, a gate on a bridge, or a pair of portals.
 *
 * @param doors the gate, or the portals
 */
record Passage(List<Pos> doors) {
    static final Passage NONE = new Passage(List.of());

    private static final int LEAST_TILES = 100;

    /** Puts one on a land that has a place for it. */
    static Passage open(Landscape land, Difficulty difficulty) {
        if (land.vault != null) {
            return gate(land, land.vault.door());
        }
        if (land.tiles.size() < LEAST_TILES || land.dice.chance(40 - 15 * difficulty.ordinal())) {
            return NONE;
        }
        List<Pos> bridges = land.shuffled(tile -> isSpan(land, tile) && land.isFree(tile));
        return bridges.isEmpty() || land.dice.chance(45) ? portals(land) : gate(land, bridges.get(0));
    }

    /** Far enough apart to save a journey, and not so near the start that taking them is no choice. */
    static Passage portals(Landscape land) {
        int reach = (land.area.width() + land.area.height()) / 3;
        List<Pos> sites = land.shuffled(tile -> land.isSite(tile) && tile.stepsTo(land.start) > reach / 2);
        Optional<Pos> near = sites.stream().limit(4).min(Comparator.comparingInt(land.start::stepsTo));
        Optional<Pos> far = near.flatMap(one ->
                sites.stream().filter(other -> other.stepsTo(one) > reach).findFirst());
        if (far.isEmpty()) {
            return NONE;
        }
        land.features.put(near.get(), new Feature.Portal(far.get()));
        land.features.put(far.get(), new Feature.Portal(near.get()));
        return new Passage(List.of(near.get(), far.get()));
    }

    private static Passage gate(Landscape land, Pos at) {
        KeyColor color = land.dice.pick(List.of(KeyColor.values()));
        Optional<Pos> key = land
                .shuffled(tile -> land.at(tile).isField()
                        && land.isSite(tile)
                        && tile.stepsTo(at) > 3
                        && tile.stepsTo(land.start) < at.stepsTo(land.start) + 3)
                .stream()
                .findFirst();
        if (key.isEmpty() || land.features.get(at) instanceof Feature.Mound) {
            return NONE;
        }
        land.features.put(key.get(), new Feature.Key(color));
        land.features.put(at, new Feature.Gate(color));
        return new Passage(List.of(at));
    }

    /** A bridge with water on both hands, so that a gate on it cannot be stepped round. */
    private static boolean isSpan(Landscape land, Pos tile) {
        return land.at(tile) == GroundRole.BRIDGE
                && land.at(tile.step(Direction.UP)).isWater()
                        == land.at(tile.step(Direction.DOWN)).isWater()
                && land.beside(tile, ground -> ground == GroundRole.RIVER || ground == GroundRole.LAKE) == 2;
    }

    /** Whether one of these ways goes through it. */
    boolean isOn(List<List<Pos>> ways) {
        return doors.isEmpty() || ways.stream().flatMap(List::stream).anyMatch(doors::contains);
    }

    void close(Landscape land) {
        doors.forEach(land.features::remove);
        land.features.values().removeIf(Feature.Key.class::isInstance);
    }
}
