package koban.analysis.fair;

/** Where a blind player stands, the mounds still possible and the burdens held, and what is left to spend. */
record Stance(int tile, long mounds, long burdens, int energy, int steps) {}
