package koban.player.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import koban.rules.Warmth;

/** What the player calls things. */
public final class Words {
    private Words() {}

    public static String capital(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String count(long number, String thing) {
        return number(number) + " " + thing + (number == 1 ? "" : "s");
    }

    public static String clock(int seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    }

    /** Energy and ryo gained or lost, leaving out whichever is 0. */
    public static String amounts(String sign, int energy, int ryo) {
        List<String> parts = new ArrayList<>();
        if (energy > 0 || ryo == 0) {
            parts.add(sign + number(energy) + " energy");
        }
        if (ryo > 0) {
            parts.add(sign + number(ryo) + " ryo");
        }
        return String.join(", ", parts);
    }

    /** How far off the treasure lies from a tile of this warmth. */
    public static String distance(Warmth warmth, List<Integer> bounds) {
        return switch (warmth) {
            case HOT -> "within " + count(bounds.get(0), "step");
            case WARM -> span(bounds.get(0) + 1, bounds.get(1));
            case COOL -> span(bounds.get(1) + 1, bounds.get(2));
            case COLD -> "more than " + bounds.get(2) + " steps away";
        };
    }

    private static String span(int from, int to) {
        return (from == to ? "" : from + " to ") + count(to, "step") + " away";
    }
}
