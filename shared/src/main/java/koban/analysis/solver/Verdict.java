package koban.analysis.solver;

/** Whether a map has a sure route: one that wins by moves alone, within the timer. */
public enum Verdict {
    WINNABLE,
    /** Proven to have no sure route. */
    UNWINNABLE,
    /** The budget ran out first. */
    UNKNOWN
}
