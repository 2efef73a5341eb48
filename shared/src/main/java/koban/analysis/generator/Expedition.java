package koban.analysis.generator;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import koban.analysis.bots.Bot;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Way;
import koban.analysis.bots.Ways;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Route;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Status;
import koban.rules.action.Action;

/**
 * Balances a map that is too large to search, by building its blind plan into it. The start energy takes the explorer to
 * only some of the mounds, and a depot off its ways holds what it takes to reach them all.
 */
final class Expedition {
    /** Beyond what the plan needs. Slack also lets a search find a plan without turning back. */
    private static final int SPARE_PERCENT = 8;

    private final Landscape land;
    private final Difficulty difficulty;

    Expedition(Landscape land, Difficulty difficulty) {
        this.land = land;
        this.difficulty = difficulty;
    }

    Optional<FairLayout> balance() {
        Passage portals = Passage.portals(land);
        List<Trek> careless = Trek.ofExplorer(Trek.withAmpleEnergy(land.toMap()));
        if (!portals.isOn(ways(careless))) {
            portals.close(land);
        }
        int[] needs = Trek.needs(careless);
        if (needs.length == 0) {
            return Optional.empty();
        }
        int wins = difficulty.winsOf(needs.length).max();
        int energy = (needs[wins - 1] + needs[wins]) / 2;
        return depotSite(careless)
                .flatMap(depot -> provide(depot, energy))
                .filter(layout -> difficulty.fits(Trek.ofExplorer(land.toMap(energy))));
    }

    /** A real detour, and early enough in the journey to be seen from near the start. */
    private Optional<Pos> depotSite(List<Trek> careless) {
        Set<Pos> trodden = new HashSet<>();
        careless.forEach(trek -> trek.tiles().stream()
                .filter(tile -> tile.stepsTo(land.start) < 40)
                .forEach(tile -> trodden.addAll(land.around(tile, 2))));
        List<Pos> sites = land.around(land.start, 30).stream()
                .filter(tile -> tile.stepsTo(land.start) > 12 && land.isSite(tile) && !trodden.contains(tile))
                .toList();
        return sites.isEmpty() ? Optional.empty() : Optional.of(land.dice.pick(sites));
    }

    /** Stocks the depot for the plan "fetch it, then explore", and has the engine play that to a win under every mound. */
    private Optional<FairLayout> provide(Pos depot, int energy) {
        TileMap ample = Trek.withAmpleEnergy(land.inView(land.toMap()));
        int reserve = (int) land.toMap().reserve();
        Optional<Way> fetch =
                new Ways(Engine.start(ample, 0).view()).to(depot).filter(way -> way.cost() <= energy - reserve);
        if (fetch.isEmpty()) {
            return Optional.empty();
        }
        List<Trek> plan = Trek.underEachMound(ample, () -> exploringAfter(fetch.get()));
        int[] needs = Trek.needs(plan);
        if (needs.length == 0) {
            return Optional.empty();
        }
        int most = needs[needs.length - 1];
        int stock = most + most * SPARE_PERCENT / 100 + reserve - energy;
        land.features.put(depot, new Feature.Bonus(Math.max(1, stock), 0, false, "Supplies for the long way."));
        TileMap blind = land.inView(land.toMap(energy));
        for (int mound = 0; mound < plan.size(); mound++) {
            String moves = plan.get(mound).moves();
            Budget.attempt(replay(blind, blind.mounds().get(mound), energy - reserve, moves));
            Landscape.stopIfInterrupted();
        }
        return Optional.of(new FairLayout(energy, ways(plan)));
    }

    private static Runnable replay(TileMap map, Pos burial, int energy, String moves) {
        return () -> Route.follow(
                map, burial, energy, view -> view.steps() == 0 ? moves : "", Budget.ofSteps(Long.MAX_VALUE));
    }

    private static Bot exploringAfter(Way way) {
        Deque<Direction> first = new ArrayDeque<>(way.moves());
        Bot explorer = BotKind.EXPLORER.create(0);
        return view -> first.isEmpty() || view.status() != Status.PLAYING
                ? explorer.next(view)
                : Optional.of(new Action.Move(first.remove()));
    }

    private static List<List<Pos>> ways(List<Trek> treks) {
        return treks.stream().map(Trek::tiles).toList();
    }
}
