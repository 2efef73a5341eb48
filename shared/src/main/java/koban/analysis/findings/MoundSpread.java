package koban.analysis.findings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.FairSolver;
import koban.analysis.solver.Budget;
import koban.fields.Range;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;

/** Gives a map mounds, spread over all that a player can get to, and the energy and time that make it fair. */
public final class MoundSpread {
    private static final Range MOUNDS = new Range(2, 12);
    private static final int MOST_SITES = 5_000;
    private static final int SETTLING_ROUNDS = 2;

    /** Nearer than this, a mound would be dug in passing. */
    private static final int STEPS_FROM_START = 3;

    private MoundSpread() {}

    /**
     * The map with new mounds in place of its treasure or its old ones; the same map if it has no room for two. Energy
     * and timer never fall. Slow: not for the event thread.
     */
    public static TileMap of(TileMap map, Supplier<Budget> budgets) {
        TileMap bare = map.edit(draft -> map.burials().forEach(draft::clear));
        TileMap first = map;
        // Behind a one-way portal a mound may be fair at no energy, so the second try keeps to where one can walk.
        for (TileMap ground : List.of(bare, withoutPortals(bare))) {
            List<Pos> sites = sites(ground, bare);
            if (sites.size() < MOUNDS.min()) {
                continue;
            }
            TileMap buried =
                    bare.edit(draft -> spread(sites, map.start()).forEach(at -> draft.place(at, new Feature.Mound())));
            TileMap open = inView(buried);
            FairReport report = Objects.requireNonNull(FairSolver.solve(open, budgets.get()));
            Finding.Fix fix =
                    FairCheck.run(open, report, budgets.get()).map(Finding::fix).orElse(null);
            if (fix != null) {
                return fix.change().apply(buried);
            } else if (report.enough() != null || !report.proven()) {
                return buried;
            }
            first = first.equals(map) ? buried : first;
        }
        return first;
    }

    /** What is beyond the proof stays as the designer made it, and gets what would be fair with nothing hidden. */
    private static TileMap inView(TileMap map) {
        return map.with(Settings.SIGHT, null).edit(draft -> {
            for (Placed placed : map.features()) {
                if (placed.feature() instanceof Feature.Penalty penalty && penalty.toStart()) {
                    draft.place(placed.at(), new Feature.Penalty(penalty.energy(), penalty.ryo(), true, false));
                }
            }
        });
    }

    private static TileMap withoutPortals(TileMap map) {
        return map.edit(draft -> map.features().stream()
                .filter(placed -> placed.feature() instanceof Feature.Portal)
                .forEach(placed -> draft.place(placed.at(), new Feature.Portal(map.start()))));
    }

    /** The free tiles within reach. One that is dear to enter, such as open water, serves only where few others do. */
    private static List<Pos> sites(TileMap ground, TileMap map) {
        Set<Pos> landings = map.features().stream()
                .flatMap(placed ->
                        placed.feature() instanceof Feature.Portal portal ? Stream.of(portal.to()) : Stream.empty())
                .collect(Collectors.toSet());
        List<Pos> free = new Access(ground)
                .freeTiles()
                .filter(at -> !landings.contains(at))
                .toList();
        List<Pos> good = free.stream()
                .filter(at -> at.stepsTo(map.start()) >= STEPS_FROM_START && map.cost(at) <= Terrain.FOREST.cost())
                .toList();
        List<Pos> sites = good.size() >= Math.max(MOUNDS.min(), free.size() / 4) ? good : free;
        int stride = sites.size() / MOST_SITES + 1;
        return IntStream.iterate(0, i -> i < sites.size(), i -> i + stride)
                .mapToObj(sites::get)
                .toList();
    }

    /** Each mound goes as far from the others as it can. That lines the edges, so each then settles amid its own tiles. */
    private static List<Pos> spread(List<Pos> sites, Pos start) {
        int count = MOUNDS.clamp(Math.round(Math.sqrt(sites.size()) / 2));
        List<Pos> taken = new ArrayList<>(List.of(start));
        while (taken.size() <= count) {
            taken.add(Collections.max(sites, Comparator.comparingInt(at -> at.stepsTo(nearest(taken, at)))));
        }
        for (int round = 0; round < SETTLING_ROUNDS; round++) {
            Map<Pos, List<Pos>> shares = sites.stream()
                    .collect(Collectors.groupingBy(at -> nearest(taken, at), TreeMap::new, Collectors.toList()));
            shares.remove(start);
            shares.forEach((mound, tiles) -> taken.set(taken.indexOf(mound), middleOf(tiles)));
        }
        return taken.subList(1, taken.size());
    }

    private static Pos middleOf(List<Pos> tiles) {
        double x = tiles.stream().mapToInt(Pos::x).average().orElseThrow();
        double y = tiles.stream().mapToInt(Pos::y).average().orElseThrow();
        return Collections.min(tiles, Comparator.comparingDouble(at -> Math.hypot(at.x() - x, at.y() - y)));
    }

    private static Pos nearest(List<Pos> some, Pos to) {
        return Collections.min(some, Comparator.comparingInt(to::stepsTo));
    }
}
