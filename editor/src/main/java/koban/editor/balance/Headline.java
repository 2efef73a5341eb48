package koban.editor.balance;

import javax.swing.Icon;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.Fairness;
import koban.analysis.findings.FindingCode;
import koban.analysis.solver.Verdict;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.map.TileMap;
import koban.rules.Unplayable;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** The verdict in a few words, with a colour and a sign that say the same. */
public record Headline(String text, Ink ink) {
    public static final Headline CHECKING = new Headline("Checking…", Ink.MUTED);

    /** A stale verdict loses its colour and its sign at once, and its words if the next is not quick to come. */
    static Headline of(Analyzer analyzer) {
        if (analyzer.failure() != null) {
            return new Headline("The analysis stopped: " + analyzer.failure(), Ink.WARNING);
        }
        Appraisal appraisal = analyzer.appraisal.latest();
        Headline headline = appraisal == null || analyzer.isOverdue() ? CHECKING : of(appraisal);
        return analyzer.appraisal.isFresh() ? headline : new Headline(headline.text, Ink.MUTED);
    }

    static Headline of(Appraisal appraisal) {
        FairReport fair = appraisal.fair();
        if (fair != null
                && !appraisal.walledIn()
                && Unplayable.of(appraisal.map()).isEmpty()
                && !lacksTime(appraisal)) {
            if (fair.fairness() == Fairness.FAIR) {
                String pace = appraisal.map().settings().timer() == null ? "" : " at half a second a step";
                String spare = spare(fair.spare(), fair.proven());
                return new Headline("Fair" + pace + (spare.isEmpty() ? "" : "," + spare), Ink.GOOD);
            } else if (fair.fairness() == Fairness.UNFAIR) {
                Integer spare = fair.spare();
                String text = spare == null
                        ? "Needs luck"
                        : "Needs luck: %s%,d short".formatted(fair.proven() ? "" : "up to ", -spare);
                return new Headline(text, appraisal.solution().verdict() == Verdict.UNWINNABLE ? Ink.BAD : Ink.WARNING);
            } else if (appraisal.solution().verdict() == Verdict.WINNABLE) {
                return appraisal.last()
                        ? new Headline("Winnable, but " + FairWords.whyUnproven(fair.obstacle()), Ink.WARNING)
                        : CHECKING;
            }
        }
        return switch (appraisal.solution().verdict()) {
            case WINNABLE -> new Headline("Winnable" + spare(appraisal), Ink.GOOD);
            case UNWINNABLE -> new Headline(reason(appraisal), Ink.BAD);
            case UNKNOWN ->
                appraisal.last() ? new Headline("No sure route found, or ruled out", Ink.WARNING) : CHECKING;
        };
    }

    private static String spare(Appraisal appraisal) {
        Integer least = appraisal.leastEnergy();
        return spare(
                least == null ? null : appraisal.map().settings().energy() - least,
                appraisal.solution().leanestProven());
    }

    private static String spare(@Nullable Integer spare, boolean proven) {
        if (spare == null) {
            return "";
        } else if (proven) {
            return spare == 0 ? " with none to spare" : " with %,d to spare".formatted(spare);
        }
        return spare <= 0 ? "" : " with at least %,d to spare".formatted(spare);
    }

    private static String reason(Appraisal appraisal) {
        TileMap map = appraisal.map();
        String goal = map.mounds().isEmpty() ? "treasure" : "a mound";
        Integer least = appraisal.leastEnergy();
        if (map.burials().isEmpty()) {
            return "Unplayable: no treasure";
        } else if (map.cost(map.start()) == TileMap.BLOCKED) {
            return "Unplayable: start on a wall";
        } else if (!map.blockedPortals().isEmpty()) {
            return "Unplayable: a portal leads to a wall";
        } else if (lacksTime(appraisal)) {
            return "No sure route: the timer is too short";
        } else if (least != null) {
            return "No sure route: %s%,d energy short"
                    .formatted(
                            appraisal.solution().leanestProven() ? "" : "up to ",
                            least - map.settings().energy());
        } else if (map.burials().stream().anyMatch(at -> map.cost(at) == TileMap.BLOCKED)) {
            return "Unwinnable: " + goal + " on a wall";
        }
        return appraisal.walledIn() ? "Unwinnable: " + goal + " walled in" : "No sure route: too little energy";
    }

    private static boolean lacksTime(Appraisal appraisal) {
        return appraisal.findings().stream().anyMatch(finding -> finding.code() == FindingCode.TIMER_TOO_SHORT);
    }

    /** Only never reads as 0%, and only always as 100%. */
    public static String percent(double rate) {
        long rounded = Math.round(rate * 100);
        return (rate > 0 && rate < 1 ? Math.max(1, Math.min(99, rounded)) : rounded) + "%";
    }

    public Icon icon(int size) {
        Ikon glyph = switch (ink) {
            case GOOD -> MaterialDesignC.CHECK_CIRCLE;
            case BAD -> MaterialDesignC.CLOSE_OCTAGON;
            case WARNING -> MaterialDesignH.HELP_CIRCLE;
            default -> MaterialDesignC.CIRCLE_OUTLINE;
        };
        return Icons.of(glyph, size, ink);
    }
}
