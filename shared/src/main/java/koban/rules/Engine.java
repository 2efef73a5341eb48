package koban.rules;

import java.util.List;
import java.util.Objects;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.action.Refusal;
import koban.rules.event.Event;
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
        if (action instanceof Action.Reset || action instanceof Action.Reseed) {
            long seed = action instanceof Action.Reseed reseed ? reseed.seed() : game.seed();
            return new Step(start(game.map(), seed, game.loadouts()), List.of(new Event.Reset(seed)), null);
        }
        Refusal refusal = Referee.refusal(game.view(), action);
        if (refusal != null) {
            return new Step(game, List.of(), refusal);
        }
        Turn turn = new Turn(game);
        play(turn, action);
        return turn.finish();
    }

    private static void play(Turn turn, Action action) {
        if (action instanceof Action.Move move) {
            Walking.move(turn, move.direction());
        } else if (action instanceof Action.Buy buy) {
            Walking.buy(turn, buy.energy());
        } else if (action instanceof Action.Wait wait) {
            turn.passTime(wait.seconds());
        } else if (action instanceof Action.Reveal) {
            Chests.reveal(turn);
        } else if (action instanceof Action.Pick pick) {
            Chests.take(turn, pick.card());
        } else if (action instanceof Action.PickBlind) {
            Chests.take(turn, turn.rolls.blindPick(turn.at));
        } else if (action instanceof Action.RollDice) {
            Chests.rollDice(turn);
        } else if (action instanceof Action.Fight) {
            Fighting.begin(turn);
        } else {
            Fighting.play(turn, action);
        }
    }
}
