package koban.analysis.solver;

import java.util.Arrays;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.Status;
import koban.rules.Step;
import koban.rules.action.Action;

/** Moves that the engine has played to a win, with what it saw on the way. Step 0 is the start. */
public final class Route {
    private static final int STEPS_A_MOVE = 100;

    private final String moves;
    private final int width;
    private final int[] tiles;
    private final int[] energies;

    private Route(String moves, int width, int[] tiles, int[] energies) {
        this.moves = moves;
        this.width = width;
        this.tiles = tiles;
        this.energies = energies;
    }

    static Route replay(TileMap map, int energy, String moves, Budget budget) {
        // Sight changes nothing that a move does, and keeping track of it is the dearest part of one.
        Game game = Engine.start(
                map.withSettings(
                        settings -> settings.with(Settings.ENERGY, energy).with(Settings.SIGHT, null)),
                0);
        int[] tiles = new int[moves.length() + 1];
        int[] energies = new int[moves.length() + 1];
        tiles[0] = map.start().y() * map.width() + map.start().x();
        energies[0] = energy;
        for (int i = 0; i < moves.length(); i++) {
            budget.spend(STEPS_A_MOVE);
            Direction direction = direction(moves.charAt(i));
            Pos entered = game.view().at().step(direction);
            Step step = Engine.apply(game, new Action.Move(direction));
            if (step.refusal() != null) {
                throw new IllegalStateException("the engine refused move " + (i + 1) + " of the solver's route");
            }
            game = Pace.waitUntil(step.game(), (i + 1L) * Pace.STEP_MILLIS);
            tiles[i + 1] = entered.y() * map.width() + entered.x();
            energies[i + 1] = game.view().energy();
        }
        if (game.view().status() != Status.WON) {
            throw new IllegalStateException("the solver's route does not win");
        }
        return new Route(moves, map.width(), tiles, energies);
    }

    private static Direction direction(char letter) {
        return switch (letter) {
            case 'U' -> Direction.UP;
            case 'D' -> Direction.DOWN;
            case 'L' -> Direction.LEFT;
            default -> Direction.RIGHT;
        };
    }

    /** One letter a move, such as {@code RRDL}. */
    public String moves() {
        return moves;
    }

    public int length() {
        return moves.length();
    }

    /** The move that makes a step, from 1 to {@link #length}. */
    public Direction move(int step) {
        return direction(moves.charAt(step - 1));
    }

    /** The tile that a step enters. */
    public Pos tile(int step) {
        return new Pos(tiles[step] % width, tiles[step] / width);
    }

    /** The tile that a step leaves: the start, where the step before was sent back there. */
    public Pos from(int step) {
        Direction move = move(step);
        return tile(step).plus(-move.dx(), -move.dy());
    }

    /** The energy after a step, and after whatever its tile did. */
    public int energy(int step) {
        return energies[step];
    }

    public int startEnergy() {
        return energies[0];
    }

    public int energyLeft() {
        return energies[length()];
    }

    /** How many of these moves can be paid for on a map that gives less energy. */
    public int movesPaidFor(TileMap map) {
        Game game = Engine.start(map.with(Settings.SIGHT, null), 0);
        int taken = 0;
        while (taken < length() && !Thread.currentThread().isInterrupted()) {
            Step step = Engine.apply(game, new Action.Move(move(taken + 1)));
            if (step.refusal() != null) {
                break;
            }
            game = step.game();
            taken++;
        }
        return taken;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Route route && moves.equals(route.moves) && Arrays.equals(energies, route.energies);
    }

    @Override
    public int hashCode() {
        return moves.hashCode();
    }

    @Override
    public String toString() {
        return moves + " (" + startEnergy() + " to " + energyLeft() + ")";
    }
}
