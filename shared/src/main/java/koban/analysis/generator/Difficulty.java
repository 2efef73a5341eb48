package koban.analysis.generator;

import java.util.List;
import java.util.Locale;
import koban.fields.Range;

/** How hard a generated map is, by how often the explorer wins it. */
public enum Difficulty {
    EASY(75, 100, 15),
    NORMAL(40, 75, 5),
    HARD(10, 40, 0);

    /** In percent: enough that a simulation, which draws its burials, lands in the band too. */
    private static final int MARGIN = 6;

    private final int leastPercent;
    private final int mostPercent;
    private final int sparePercent;

    Difficulty(int leastPercent, int mostPercent, int sparePercent) {
        this.sparePercent = sparePercent;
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

    /** Under how many of some mounds the explorer may win. */
    Range winsOf(int mounds) {
        int most = mounds * (mostPercent - MARGIN) / 100;
        return new Range((mounds * (leastPercent + MARGIN) + 99) / 100, most);
    }

    boolean fits(List<Trek> explorers) {
        return winsOf(explorers.size())
                .contains(explorers.stream().filter(Trek::won).count());
    }

    /** The least start energy that is given where a flawless player needs this much. */
    int withSpare(int fairEnergy) {
        return fairEnergy + (fairEnergy * sparePercent + 99) / 100;
    }
}
