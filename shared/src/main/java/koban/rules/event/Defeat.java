package koban.rules.event;

/** Why a game was lost. */
public enum Defeat {
    ENERGY,
    TIME,
    HP,
    /** Another racer reached the treasure first. */
    OUTRUN
}
