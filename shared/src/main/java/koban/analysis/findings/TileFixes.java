package koban.analysis.findings;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import koban.analysis.findings.Finding.Fix;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Reach;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.KeyColor;
import koban.map.Limits;
import koban.map.MapDraft;
import koban.map.Placed;
import koban.map.Terrain;
import koban.map.TileMap;

/** The fixes that change tiles and features. */
final class TileFixes {
    private static final long REACH_STEPS = 50_000_000;

    private TileFixes() {}

    static Fix clearGround(Pos at) {
        return new Fix("Open the tile", map -> opened(map, List.of(at)));
    }

    static Fix openWay(Pos to) {
        return new Fix("Open a way", map -> opened(map, Breach.wallsBetween(map, to)));
    }

    static Fix remove(Pos at) {
        return new Fix("Remove it", map -> map.edit(draft -> draft.clear(at)));
    }

    static Fix moveOffStart(Feature feature) {
        return new Fix(
                "Move it aside",
                map -> new Access(map)
                        .freeTiles()
                        .findFirst()
                        .map(free -> map.edit(draft -> draft.clear(map.start())
                                .place(new Placed(
                                        free,
                                        feature,
                                        map.art(map.start().x(), map.start().y())))))
                        .orElse(map));
    }

    /** Halfway through what is within reach, so that it takes some fetching. */
    static Fix addKey(KeyColor color) {
        return new Fix("Add a " + color.id() + " key", map -> {
            Access access = new Access(map);
            return access.freeTiles()
                    .skip(access.freeTiles().count() / 2)
                    .findFirst()
                    .filter(at -> hasRoom(map, 1))
                    .map(at -> map.edit(draft -> draft.place(at, new Feature.Key(color))))
                    .orElse(map);
        });
    }

    /** Puts the treasure as far from the start as the energy is sure to go. */
    static Fix hideTreasure(String name) {
        return new Fix(name, map -> {
            Pos old = map.treasure();
            TileMap without = old == null ? map : map.edit(draft -> draft.clear(old));
            var affordable = Reach.of(without, Budget.ofSteps(REACH_STEPS));
            Access access = new Access(without);
            Optional<Pos> place = last(access.freeTiles()
                    .filter(at -> at.stepsTo(map.start()) > 1)
                    .filter(at -> affordable.isPresent() && affordable.get().get(at.y() * map.width() + at.x())));
            return place.or(() -> last(access.freeTiles()))
                    .filter(at -> hasRoom(without, 1))
                    .map(at -> without.edit(draft -> draft.place(new Placed(
                            at,
                            new Feature.Treasure(),
                            old == null ? FeatureArt.BUILT_IN : map.art(old.x(), old.y())))))
                    .orElse(map);
        });
    }

    /** Spreads chests over the nearer part of the map, where a player will meet them before the treasure. */
    static Fix addChests(int count) {
        return new Fix(count == 1 ? "Add a chest" : "Add " + count + " chests", map -> {
            Access access = new Access(map);
            long free = access.freeTiles().count();
            if (free < count || !hasRoom(map, count)) {
                return map;
            }
            long gap = Math.max(1, free / 2 / count);
            return map.edit(draft -> {
                for (int i = 1; i <= count; i++) {
                    access.freeTiles()
                            .skip(i * gap - 1)
                            .findFirst()
                            .ifPresent(at -> draft.place(at, new Feature.Chest(false)));
                }
            });
        });
    }

    private static Optional<Pos> last(Stream<Pos> tiles) {
        return tiles.reduce((earlier, later) -> later);
    }

    private static boolean hasRoom(TileMap map, int features) {
        return Limits.FEATURES.contains((long) map.features().size() + features);
    }

    private static TileMap opened(TileMap map, List<Pos> walls) {
        MapDraft draft = map.draft();
        for (Pos wall : walls) {
            groundFor(map, wall).ifPresent(ground -> draft.terrain(wall.x(), wall.y(), ground));
        }
        return draft.snapshot();
    }

    /** The cheapest ground beside a wall, so that the gap looks as if it belongs. */
    private static Optional<Terrain> groundFor(TileMap map, Pos wall) {
        Stream<Terrain> beside = Direction.ALL.stream()
                .map(wall::step)
                .filter(map.area()::contains)
                .map(at -> map.terrain(at.x(), at.y()));
        return cheapest(beside).or(() -> cheapest(map.palette().all().stream()));
    }

    private static Optional<Terrain> cheapest(Stream<Terrain> terrains) {
        return terrains.filter(terrain -> !terrain.blocked()).min(Comparator.comparingInt(Terrain::cost));
    }
}
