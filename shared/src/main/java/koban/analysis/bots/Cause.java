package koban.analysis.bots;

/** Why a bot did not win. */
public enum Cause {
    ENERGY,
    TIME,
    HP,
    /** It had energy left and nothing more to try, as where the treasure is walled in. */
    GAVE_UP
}
