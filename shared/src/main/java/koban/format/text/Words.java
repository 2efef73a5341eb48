package koban.format.text;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Matching the words that people type, and showing them back in messages. */
public final class Words {
    private static final int LONGEST_SHOWN = 40;

    private Words() {}

    /** The form in which {@code maxEnergy}, {@code max_energy} and {@code MAX-ENERGY} are one word. */
    public static String folded(String word) {
        StringBuilder folded = new StringBuilder(word.length());
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c != '_' && c != '-') {
                // As equalsIgnoreCase does, which also brings the Turkish dotted and dotless i to a plain one.
                folded.append(Character.toLowerCase(Character.toUpperCase(c)));
            }
        }
        return folded.toString();
    }

    /** The known word that this one spells, in any of its forms. */
    public static @Nullable String match(String typed, Collection<String> known) {
        if (known.contains(typed)) {
            return typed;
        }
        String folded = folded(typed);
        for (String word : known) {
            if (folded(word).equals(folded)) {
                return word;
            }
        }
        return null;
    }

    /** "did you mean" for a near miss, and otherwise the whole choice. */
    public static String suggestion(String typed, List<String> known) {
        return nearest(typed, known).map(word -> "did you mean " + word + "?").orElse("use " + either(known));
    }

    /** A text in quotes, cut short, and with nothing in it that could disturb a terminal or a line of output. */
    public static String quoted(String text) {
        return "\"" + shortened(text) + "\"";
    }

    public static String shortened(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().limit(LONGEST_SHOWN).forEach(c -> shown.appendCodePoint(isShown(c) ? c : ' '));
        return text.length() > shown.length() ? shown + "..." : shown.toString();
    }

    /** A whole text with a space for whatever could end a line, command a terminal, or reverse what follows. */
    public static String oneLine(String text) {
        char[] shown = text.toCharArray();
        for (int i = 0; i < shown.length; i++) {
            shown[i] = disturbsALine(shown[i]) ? ' ' : shown[i];
        }
        return new String(shown);
    }

    /** Control characters, line and paragraph separators, and the marks that override the direction of writing. */
    public static boolean disturbsALine(int codePoint) {
        return Character.isISOControl(codePoint)
                || (codePoint >= 0x2028 && codePoint <= 0x202e)
                || (codePoint >= 0x2066 && codePoint <= 0x2069);
    }

    private static boolean isShown(int codePoint) {
        return !disturbsALine(codePoint) && Character.getType(codePoint) != Character.FORMAT;
    }

    private static String either(List<String> words) {
        int last = words.size() - 1;
        return last == 0 ? words.get(0) : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
    }

    /** The known word that is least unlike this one, however little. */
    public static String closest(String typed, List<String> known) {
        String folded = folded(shortened(typed));
        // A part of a word, such as knife for pearl-knife, is as near as one slip.
        return Collections.min(
                known,
                Comparator.comparingInt(
                        word -> folded(word).contains(folded) ? 1 : slips(folded, folded(shortened(word)))));
    }

    private static Optional<String> nearest(String typed, List<String> known) {
        String folded = folded(shortened(typed));
        String best = null;
        int fewest = folded.length() <= 4 ? 2 : 3;
        for (String word : known) {
            int slips = slips(folded, folded(word));
            if (slips < fewest) {
                best = word;
                fewest = slips;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The letters to add, drop, change or swap with their neighbour to turn one word into the other. */
    private static int slips(String a, String b) {
        int[][] table = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    table[i][j] = i + j;
                    continue;
                }
                int changed = table[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                table[i][j] = Math.min(changed, Math.min(table[i - 1][j], table[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    table[i][j] = Math.min(table[i][j], table[i - 2][j - 2] + 1);
                }
            }
        }
        return table[a.length()][b.length()];
    }
}
