package koban.analysis.fair;

/** Whether a blind plan still wins, from all that a player knows. */
public enum Outlook {
    SURE,
    /** Proven to need luck from here, or lost. */
    CHANCY,
    /** The map is beyond the proof, or the search gave up. */
    UNKNOWN
}
