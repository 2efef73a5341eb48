package koban.editor.balance;

import java.util.Objects;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.Obstacle;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** What the editor says of a map with mounds. */
final class FairWords {
    private static final int SLIGHT_GAP = 10;
    private static final int WIDE_GAP = 40;

    private FairWords() {}

    static String whyUnproven(@Nullable Obstacle obstacle) {
        return obstacle == null
                ? "fairness undecided"
                : "beyond the proof: "
                        + switch (obstacle) {
                            case SIGHT -> "sight";
                            case HIDDEN_WAY_BACK -> "a hidden setback";
                            case TOO_LARGE -> "too large";
                            case TOO_MANY_TILES -> "too much in view";
                        };
    }

    static String details(FairReport fair, int enough, Pos dear) {
        String reserve = fair.reserve() == 0 ? "" : " (reserve %,d)".formatted(fair.reserve());
        return "Fair energy: %,d%s%s\nThe dear mound is at %d, %d"
                .formatted(enough, fair.proven() ? "" : " or less", reserve, dear.x(), dear.y());
    }

    /** What it means that careful play wins so much more often than careless play. */
    static String gap(double careful, double careless) {
        long points = Math.round(100 * careful) - Math.round(100 * careless);
        if (careful < 1 && points < SLIGHT_GAP) {
            return "Care hardly helps: luck decides this map.";
        } else if (points <= 0) {
            return "No gap: a careless player wins as often.";
        }
        String reward = points < SLIGHT_GAP ? "earns little" : points < WIDE_GAP ? "pays" : "decides the game";
        return "A gap of %d point%s: thinking %s.".formatted(points, points == 1 ? "" : "s", reward);
    }

    static String spread(TileMap before, TileMap after) {
        int energy = after.settings().energy();
        Integer timer = after.settings().timer();
        return "%d mounds".formatted(after.mounds().size())
                + (energy == before.settings().energy() ? "" : ", energy raised to %,d".formatted(energy))
                + (Objects.equals(timer, before.settings().timer())
                        ? ""
                        : timer == null ? ", no timer" : ", timer set to %,d s".formatted(timer))
                + ".";
    }
}
