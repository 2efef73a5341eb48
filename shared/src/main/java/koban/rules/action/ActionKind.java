package koban.rules.action;

import koban.fields.Kinds;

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
    RESEED;

    static final Kinds<Action, ActionKind> BY_RECORD = new Kinds<>(Action.class, ActionKind.class);
}
