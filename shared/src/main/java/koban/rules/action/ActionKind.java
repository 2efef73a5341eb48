package koban.rules.action;

/** The kinds of {@link Action}, one for each of its records. */
public enum ActionKind {
    MOVE,
    PICK_BLIND,
    REVEAL,
    PICK,
    FIGHT,
    ROLL_DICE,
    STRIKE,
    GUARD,
    CAST,
    FLEE,
    BUY,
    WAIT,
    RESET,
    RESEED
}
