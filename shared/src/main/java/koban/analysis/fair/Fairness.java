package koban.analysis.fair;

/** Whether a map with mounds has the energy for a blind plan that wins under every one of them. */
public enum Fairness {
    FAIR,
    /** Proven to need luck. */
    UNFAIR,
    /** The map is beyond the proof, or the budget ran out first. */
    UNKNOWN
}
