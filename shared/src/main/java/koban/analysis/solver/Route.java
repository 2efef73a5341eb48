package koban.analysis.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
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

    static Route replay(TileMap map, Pos burial, int energy, String moves, Budget budget) {
        return follow(map, burial, energy, view -> view.steps() == 0 ? moves : "", budget);
    }

    /** Plays the moves that a guide gives, and asks it for more until the game is won. */
    public static Route follow(TileMap map, Pos burial, int energy, Function<PlayerView, String> guide, Budget budget) {
        Game game = start(energy == map.settings().energy() ? map : map.with(Settings.ENERGY, energy), burial);
        StringBuilder moves = new StringBuilder();
        IntStream.Builder tiles = IntStream.builder()
                .add(map.start().y() * map.width() + map.start().x());
        IntStream.Builder energies = IntStream.builder().add(energy);
        for (int i = 0; i < moves.length() || game.view().status() != Status.WON; i++) {
            if (i == moves.length() && moves.append(guide.apply(game.view())).length() == i) {
                throw new IllegalStateException("the solver's route does not win");
            }
            budget.spend(STEPS_A_MOVE);
            Direction direction = direction(moves.charAt(i));
            Pos entered = game.view().at().step(direction);
            Step step = Engine.apply(game, new Action.Move(direction));
            if (step.refusal() != null) {
                throw new IllegalStateException("the engine refused move " + (i + 1) + " of the solver's route");
            }
            game = Pace.waitUntil(step.game(), (i + 1L) * Pace.STEP_MILLIS);
            tiles.add(entered.y() * map.width() + entered.x());
            energies.add(game.view().energy());
        }
        return new Route(
                moves.toString(),
                map.width(),
                tiles.build().toArray(),
                energies.build().toArray());
    }

    /** Sight changes nothing that a move does, and keeping track of it is the dearest part of one. */
    private static Game start(TileMap map, Pos burial) {
        TileMap inView = map.settings().sight() == null ? map : map.with(Settings.SIGHT, null);
        return Engine.start(inView, 0, List.of(Loadout.FRESH), burial);
    }

    private static Direction direction(char letter) {
        return Direction.ofLetter(letter).orElseThrow();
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

    /** The tile that a step leaves: not the one that the step before entered, where that sent the avatar elsewhere. */
    public Pos from(int step) {
        Direction move = move(step);
        return tile(step).plus(-move.dx(), -move.dy());
    }

    /** The tiles from one step to a later one, with those that the avatar is put on in between. */
    public List<Pos> tiles(int first, int last) {
        List<Pos> passed = new ArrayList<>(List.of(tile(first)));
        for (int step = first + 1; step <= last; step++) {
            if (!from(step).equals(tile(step - 1))) {
                passed.add(from(step));
            }
            passed.add(tile(step));
        }
        return passed;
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
        Game game = start(map, tile(length()));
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
