package koban.analysis.solver;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.Step;
import koban.rules.Unplayable;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;

/** Tries every move in every state through the engine, and so shares none of the solver's reasoning. */
final class Exhaustive {
    static final int LOST = -1;

    private record State(Pos at, long spent, int steps) {}

    /** The most energy that a win leaves, or {@link #LOST}. */
    int mostLeft = LOST;

    final BitSet entered = new BitSet();

    private final List<Pos> oneTime;
    private final Map<State, Integer> mostEnergy = new HashMap<>();
    private final Deque<Game> open = new ArrayDeque<>();

    Exhaustive(TileMap map, int energy) {
        this(map, energy, map.treasure());
    }

    Exhaustive(TileMap map, int energy, Pos burial) {
        oneTime = map.features().stream()
                .map(Placed::at)
                .filter(at -> !map.mounds().contains(at))
                .toList();
        if (Unplayable.of(map).isEmpty()) {
            entered.set(map.start().y() * map.width() + map.start().x());
            open.add(Engine.start(map.with(Settings.ENERGY, energy), 0, List.of(Loadout.FRESH), burial));
        }
        while (!open.isEmpty()) {
            Game game = open.remove();
            for (Direction direction : Direction.ALL) {
                Step step = Engine.apply(game, new Action.Move(direction));
                if (step.refusal() == null) {
                    Pos tile = game.view().at().step(direction);
                    entered.set(tile.y() * map.width() + tile.x());
                    entered.set(step.game().view().at().y() * map.width()
                            + step.game().view().at().x());
                    visit(afterHalfASecond(step.game()));
                }
            }
        }
    }

    private static Game afterHalfASecond(Game game) {
        return game.view().steps() % 2 == 0
                ? Engine.apply(game, new Action.Wait(1)).game()
                : game;
    }

    private void visit(Game game) {
        PlayerView view = game.view();
        if (view.status() == Status.WON) {
            mostLeft = Math.max(mostLeft, view.energy());
            return;
        }
        long spent = 0;
        for (Pos tile : oneTime) {
            spent = spent << 1 | (view.isSpent(tile.x(), tile.y()) ? 1 : 0);
        }
        State state = new State(view.at(), spent, view.timeLeft() == null ? 0 : view.steps());
        if (view.energy() > mostEnergy.getOrDefault(state, 0)) {
            mostEnergy.put(state, view.energy());
            open.add(game);
        }
    }
}
