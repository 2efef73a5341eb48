package koban.rules.action;

import koban.geometry.Direction;

/** What a player can do. {@link ActionText} spells these for logs and the command line. */
public sealed interface Action {
    /** For a switch expression with no default, so that forgetting a kind does not compile. */
    default ActionKind kind() {
        return ActionKind.BY_RECORD.of(this);
    }

    record Move(Direction direction) implements Action {}

    /** Takes a card of a locked chest at random. */
    record PickBlind() implements Action {}

    /** Pays chakra to turn a locked chest's cards. */
    record Reveal() implements Action {}

    /** Takes a turned card, counted from 0. */
    record Pick(int card) implements Action {}

    /** Challenges a hunter chest's guardian. */
    record Fight() implements Action {}

    record RollDice() implements Action {}

    record Strike() implements Action {}

    record Guard() implements Action {}

    /** Casts one of the known jutsu, counted from 0. */
    record Cast(int jutsu) implements Action {}

    record Flee() implements Action {}

    record Buy(int energy) implements Action {}

    /** Lets time pass: the engine has no clock of its own. */
    record Wait(int seconds) implements Action {}

    /** Starts over with the same seed and the same burial. */
    record Reset() implements Action {}

    /** Starts over with another seed, which buries the treasure anew. */
    record Reseed(long seed) implements Action {}
}
