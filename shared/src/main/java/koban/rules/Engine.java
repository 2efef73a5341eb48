package koban.rules;

import java.util.List;
import java.util.function.Consumer;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.action.Refusal;
import koban.rules.event.Event;
import koban.rules.fight.Clash;
import koban.rules.gear.Loadout;

/**
 * The rules as a pure function. A game is decided by its map, its seed and the actions taken.
 *
 * <p>In a race a turn is any number of other actions and then one move, so a chest entered is dealt with at the start
 * of that racer's next turn, ahead of anyone who arrives later.
 */
public final class Engine {
    private Engine() {}

    /** Starts a game for one fresh avatar on a map that is not {@link Unplayable}. */
    public static Game start(TileMap map, long seed) {
        return start(map, seed, List.of(Loadout.FRESH));
    }

    /** Starts a game, or with several loadouts a race, on a map that is not {@link Unplayable}. */
    public static Game start(TileMap map, long seed, List<Loadout> seats) {
        return start(map, seed, seats, burial(map, seed));
    }

    /** Starts a game with the treasure under a chosen mound. The seed still decides every other roll. */
    public static Game start(TileMap map, long seed, List<Loadout> seats, Pos burial) {
        return start(setup(map, seed, seats, burial));
    }

    /** Where a seed has the treasure: under one of the mounds, each as likely, or where the map has it. */
    public static Pos burial(TileMap map, long seed) {
        requirePlayable(map);
        return new Rolls(seed, map.settings()).burial(map.burials());
    }

    static Game.Setup setup(TileMap map, long seed, List<Loadout> seats, Pos burial) {
        requirePlayable(map);
        if (!map.burials().contains(burial)) {
            throw new IllegalArgumentException("the treasure cannot lie at " + burial);
        }
        if (seats.isEmpty()) {
            throw new IllegalArgumentException("a game needs a player");
        }
        return new Game.Setup(
                map, map.settings().withoutSpoilers(), burial, new Rolls(seed, map.settings()), List.copyOf(seats));
    }

    private static Game start(Game.Setup setup) {
        List<Avatar> avatars = setup.loadouts().stream()
                .map(loadout -> Avatar.atStart(setup.map(), setup.treasure(), loadout))
                .toList();
        return new Turn(new Game(setup, avatars, 0, Sites.untouched(setup.map()), 0))
                .finish()
                .game();
    }

    private static void requirePlayable(TileMap map) {
        Unplayable.of(map).ifPresent(reason -> {
            throw new IllegalArgumentException("the map cannot be played: " + reason);
        });
    }

    /** Takes an action for the seat whose turn it is. */
    public static Step apply(Game game, Action action) {
        Refusal refusal = Referee.refusal(game.view(), action);
        if (refusal != null) {
            return new Step(game, List.of(), refusal);
        }
        return switch (action.kind()) {
            case MOVE -> play(game, turn -> Walking.move(turn, ((Action.Move) action).direction()));
            case BUY -> play(game, turn -> Walking.buy(turn, ((Action.Buy) action).energy()));
            case WAIT -> play(game, turn -> turn.passTime(((Action.Wait) action).seconds()));
            case REVEAL -> play(game, Chests::reveal);
            case PICK -> play(game, turn -> Chests.take(turn, ((Action.Pick) action).card()));
            case PICK_BLIND ->
                play(
                        game,
                        turn -> Chests.take(
                                turn,
                                turn.rolls.blindPick(turn.at, Contents.of(turn).choices())));
            case ROLL_DICE -> play(game, Chests::rollDice);
            case FIGHT -> play(game, Fighting::begin);
            case STRIKE -> play(game, turn -> Fighting.exchange(turn, Clash::strike));
            case GUARD -> play(game, turn -> Fighting.exchange(turn, Clash::guard));
            case CAST -> play(game, turn -> Fighting.cast(turn, ((Action.Cast) action).jutsu()));
            case FLEE -> play(game, Fighting::flee);
            case RESET -> restart(start(game.setup()));
            case RESEED -> restart(start(game.map(), ((Action.Reseed) action).seed(), game.loadouts()));
        };
    }

    private static Step play(Game game, Consumer<Turn> rule) {
        Turn turn = new Turn(game);
        rule.accept(turn);
        return turn.finish();
    }

    private static Step restart(Game fresh) {
        return new Step(fresh, List.of(new Event.Reset(fresh.seed())), null);
    }
}
