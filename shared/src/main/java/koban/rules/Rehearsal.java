package koban.rules;

import java.util.ArrayList;
import java.util.List;
import koban.rules.action.Action;
import koban.rules.chest.Offer;
import org.jspecify.annotations.Nullable;

/**
 * A fight thought through before it is fought. A fight has no rolls, so this tells nothing that a player who knows
 * the guardian's round could not work out; it stops short of what the win brings.
 */
public final class Rehearsal {
    private final Game game;
    private final PlayerView view;
    private final @Nullable Offer offer;

    /** The avatar as it came to the fight. */
    private final PlayerView first;

    private Rehearsal(Game game, PlayerView first) {
        this.game = game;
        this.first = first;
        view = game.view();
        Offer shown = view.offer();
        offer = shown instanceof Offer.Locked ? null : shown;
    }

    /** Of the fight that is on offer in a view, or under way. */
    public static Rehearsal of(PlayerView view) {
        if (!view.isFighting() && !(view.offer() instanceof Offer.Hunter)) {
            throw new IllegalArgumentException("there is no guardian here");
        }
        // The avatar stands alone, so that the turn never passes to a rival.
        Game game = view.game;
        return new Rehearsal(new Game(game.setup(), List.of(view.avatar), 0, game.sites(), game.elapsed()), view);
    }

    /** Without what the hunt's reward may add, which is not known before the win. */
    public int hp() {
        return view.hp() - (view.maxHp() - first.maxHp());
    }

    public int chakra() {
        return view.chakra() - (view.maxChakra() - first.maxChakra());
    }

    /** The guardian's challenge or the fight; null once that is over. */
    public @Nullable Offer offer() {
        return offer;
    }

    public boolean isWon() {
        return hp() > 0 && offer == null;
    }

    /** What begins the fight or carries it on. */
    public List<Action> moves() {
        List<Action> moves = new ArrayList<>(view.actions());
        moves.removeIf(action -> !isFighting(action));
        return moves;
    }

    /** What follows one of {@link #moves}. */
    public Rehearsal after(Action move) {
        if (!isFighting(move)) {
            throw new IllegalArgumentException("only a fight can be rehearsed");
        }
        return new Rehearsal(Engine.apply(game, move).game(), first);
    }

    private static boolean isFighting(Action action) {
        return switch (action.kind()) {
            case FIGHT, STRIKE, GUARD, CAST -> true;
            case MOVE, PICK_BLIND, REVEAL, PICK, ROLL_DICE, FLEE, BUY, WAIT, RESET, RESEED -> false;
        };
    }
}
