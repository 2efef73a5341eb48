package koban.analysis.fair;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.Step;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;

/** Tries every move through the engine in one game for each mound, and so shares none of the search's reasoning. */
final class BruteMinimax {
    private final Map<List<Object>, Boolean> known = new HashMap<>();

    private BruteMinimax() {}

    /** By the definition: with no hidden tiles, and the reserve taken off the energy and the cap. */
    static boolean isFair(TileMap map, int energy) {
        int reserve = (int) map.reserve();
        if (energy <= reserve) {
            return false;
        }
        TileMap bare = map.edit(draft -> map.features().stream()
                        .filter(placed -> placed.feature().hidden())
                        .forEach(placed -> draft.clear(placed.at())))
                .with(Settings.ENERGY, energy - reserve)
                .with(Settings.MAX_ENERGY, Math.max(energy, map.settings().maxEnergy()) - reserve);
        List<Game> games = bare.mounds().stream()
                .map(burial -> Engine.start(bare, 0, List.of(Loadout.FRESH), burial))
                .toList();
        return alike(games, map.start()).stream().allMatch(new BruteMinimax()::wins);
    }

    private static Collection<List<Game>> alike(List<Game> games, Pos entered) {
        return games.stream()
                .collect(Collectors.groupingBy(game -> Arrays.asList(
                        game.view().warmth(entered.x(), entered.y()),
                        game.view()
                                .warmth(game.view().at().x(), game.view().at().y()))))
                .values();
    }

    private boolean wins(List<Game> games) {
        PlayerView view = games.get(0).view();
        List<Object> state = List.of(
                view.at(),
                view.energy(),
                view.timeLeft() == null ? 0 : view.steps(),
                games.stream().map(Game::treasure).toList(),
                games.get(0).map().features().stream()
                        .map(placed -> view.isSpent(placed.at().x(), placed.at().y())
                                && !games.get(0).map().mounds().contains(placed.at()))
                        .toList());
        Boolean wins = known.get(state);
        if (wins == null) {
            wins = Direction.ALL.stream().anyMatch(direction -> winsAfter(games, direction));
            known.put(state, wins);
        }
        return wins;
    }

    private boolean winsAfter(List<Game> games, Direction direction) {
        List<Game> open = new ArrayList<>();
        for (Game game : games) {
            Step step = Engine.apply(game, new Action.Move(direction));
            if (step.refusal() != null) {
                return false;
            }
            Game after = step.game();
            if (after.view().status() != Status.WON) {
                open.add(
                        after.view().steps() % 2 == 0
                                ? Engine.apply(after, new Action.Wait(1)).game()
                                : after);
            }
        }
        return alike(open, games.get(0).view().at().step(direction)).stream().allMatch(this::wins);
    }
}
