package koban.player.game;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import koban.player.attempt.Attempt;
import koban.player.parts.Choice;

/** What a game panel needs of the window around it. The defaults suit a window that keeps nothing. */
public interface GameHost {
    /**
     * What follows a finished game.
     *
     * @param note a sentence about records or the campaign; may be empty
     */
    record Ending(String note, List<Choice> choices, Optional<Keepsake> keepsake) {
        public Ending(String note, List<Choice> choices) {
            this(note, choices, Optional.empty());
        }
    }

    /** Words that the player can copy for a friend, and the button for that. */
    record Keepsake(String label, Supplier<String> text) {}

    /** After every action, undo, restart and mark. */
    default void changed(Attempt run) {}

    default void switched(GameOptions options) {}

    /** The pause's Start over, which a window that keeps games does in its own way. */
    default void startOver(Attempt run, Runnable restart) {
        restart.run();
    }

    /** Whether this is a player's first map, on which the coach shows how warmth rules mounds out. */
    default boolean teaches() {
        return false;
    }

    /** More choices for the pause. */
    default List<Choice> menu() {
        return List.of();
    }

    /** Asked once as a game ends. Without an ending of its own, the game offers the same seed again. */
    default Optional<Ending> ended(Attempt run) {
        return Optional.empty();
    }

    /** A won game's stars, which may be known only a moment after its end. */
    default void rated(Attempt run, int stars) {}
}
