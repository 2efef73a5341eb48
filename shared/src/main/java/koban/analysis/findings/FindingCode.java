package koban.analysis.findings;

import koban.fields.Identified;

/** The kinds of finding. Outside programs rely on their ids. */
public enum FindingCode implements Identified {
    UNREADABLE,
    DOUBTFUL_TEXT,
    NEXT_MISSING,
    PICTURE_MISSING,
    NO_TREASURE,
    START_BLOCKED,
    PORTAL_BLOCKED,
    TIMER_TOO_SHORT,
    NO_SURE_ROUTE,
    UNDECIDED,
    NEEDS_LUCK,
    FAIRNESS_UNDECIDED,
    BEYOND_PROOF,
    GATE_WITHOUT_KEY,
    TREASURE_NEAR_START,
    FEATURE_BLOCKED,
    FEATURE_ON_START,
    UNREACHABLE_CHEST,
    UNREACHABLE_FEATURE,
    NO_EFFECT,
    TOO_FEW_CHESTS,
    REVEAL_TOO_COSTLY
}
