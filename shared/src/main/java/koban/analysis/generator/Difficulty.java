package koban.analysis.generator;

import java.util.Locale;
import koban.fields.Range;

/** How hard a generated map is, by how often the explorer wins it. */
public enum Difficulty {
    EASY(75, 100),
    NORMAL(40, 75),
    HARD(10, 40);

    private final int leastPercent;
    private final int mostPercent;

    Difficulty(int leastPercent, int mostPercent) {
        this.leastPercent = leastPercent;
        this.mostPercent = mostPercent;
    }

    /** The word for this difficulty on the command line. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The share of its games that the explorer wins. */
    public Range winPercent() {
        return new Range(leastPercent, mostPercent);
    }
}
