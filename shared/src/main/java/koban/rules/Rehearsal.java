package koban.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fight thought through before it is fought. A fight has no rolls, so this tells nothing that a player who knows
 * the guardian's round could not work out; it stops short of what the win brings.
 */
public final class Rehearsal {
    private final Game game;
    private final PlayerView view;

    private Rehearsal(Game game) {
        this.game = game;
        view = game.view();
    }

    /** The avatar stands alone and without its pieces, so that no win completes the hunt and shows its reward. */
    static Rehearsal of(Game game, Avatar avatar) {
        Turn turn = new Turn(new Game(game.setup, List.of(avatar), 0, game.sites, game.elapsed()));
        turn.pieces = 0;
        return new Rehearsal(turn.finish().game());
    }

    public int hp() {
        return view.hp();
    }

    public int chakra() {
        return view.chakra();
    }

    /** The guardian's challenge or the fight; null once that is over. */
    public @Nullable Offer offer() {
        Offer offer = view.offer();
        return offer instanceof Offer.Locked ? null : offer;
    }

    public boolean isWon() {
        return hp() > 0 && !view.isFighting() && offer() == null;
    }

    /** What begins the fight or carries it on. */
    public List<Action> moves() {
        return view.actions().stream().filter(Rehearsal::isFighting).toList();
    }

    /** What follows one of {@link #moves}. */
    public Rehearsal after(Action move) {
        if (!isFighting(move)) {
            throw new IllegalArgumentException("only a fight can be rehearsed");
        }
        return new Rehearsal(Engine.apply(game, move).game());
    }

    private static boolean isFighting(Action action) {
        return action instanceof Action.Fight
                || action instanceof Action.Strike
                || action instanceof Action.Guard
                || action instanceof Action.Cast;
    }
}
