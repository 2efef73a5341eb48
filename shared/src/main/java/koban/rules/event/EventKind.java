package koban.rules.event;

import koban.fields.Kinds;

/** The kinds of {@link Event}, one for each of its records. */
public enum EventKind {
    MOVED,
    BONUS,
    PENALTY,
    SENT_BACK,
    DUG,
    KEY_TAKEN,
    TELEPORTED,
    SIGN,
    RUIN,
    CHEST,
    REVEALED,
    LOOT,
    HUNT_STARTED,
    DICE,
    PIECE,
    RULED_OUT,
    HUNT_REWARD,
    FIGHT_STARTED,
    CAST,
    GUARDIAN_HURT,
    HEALED,
    GUARDIAN_MOVED,
    GUARDIAN_BEATEN,
    FLED,
    BOUGHT,
    WON,
    LOST,
    TURN_PASSED,
    RESET;

    static final Kinds<Event, EventKind> BY_RECORD = new Kinds<>(Event.class, EventKind.class);
}
