package koban.rules;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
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
        Game.Setup setup = setup(map, seed, seats);
        List<Avatar> avatars =
                seats.stream().map(loadout -> Avatar.atStart(map, loadout)).toList();
        return new Turn(new Game(setup, avatars, 0, Sites.untouched(map.width() * map.height()), 0))
                .finish()
                .game();
    }

    static Game.Setup setup(TileMap map, long seed, List<Loadout> seats) {
        Unplayable.of(map).ifPresent(reason -> {
            throw new IllegalArgumentException("the map cannot be played: " + reason);
        });
        if (seats.isEmpty()) {
            throw new IllegalArgumentException("a game needs a player");
        }
        return new Game.Setup(
                map, Objects.requireNonNull(map.treasure()), new Rolls(seed, map.settings()), List.copyOf(seats));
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
            case PICK_BLIND -> play(game, turn -> Chests.take(turn, turn.rolls.blindPick(turn.at)));
            case ROLL_DICE -> play(game, Chests::rollDice);
            case FIGHT -> play(game, Fighting::begin);
            case STRIKE -> play(game, turn -> Fighting.exchange(turn, Clash::strike));
            case GUARD -> play(game, turn -> Fighting.exchange(turn, Clash::guard));
            case CAST -> play(game, turn -> Fighting.cast(turn, ((Action.Cast) action).jutsu()));
            case FLEE -> play(game, Fighting::flee);
            case RESET -> restart(game, game.seed());
            case RESEED -> restart(game, ((Action.Reseed) action).seed());
        };
    }

    private static Step play(Game game, Consumer<Turn> rule) {
        Turn turn = new Turn(game);
        rule.accept(turn);
        return turn.finish();
    }

    private static Step restart(Game game, long seed) {
        return new Step(start(game.map(), seed, game.loadouts()), List.of(new Event.Reset(seed)), null);
    }
}
