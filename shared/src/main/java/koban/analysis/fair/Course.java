package koban.analysis.fair;

/** The moves to make until something new is learnt; none where no way leads anywhere. */
record Course(String moves, boolean sure) {}
