package koban.format.writing;

import java.util.Locale;
import java.util.Set;

/** Writes a text so that Koban and every other YAML reader get just that text back. */
final class Quoting {
    /** Far below the limit for a line, even where several texts share one and every character is escaped. */
    private static final int LONGEST_RUN = 2_000;

    private static final String CONTINUATION = "\\\n      ";
    private static final Set<String> RESERVED =
            Set.of("y", "n", "yes", "no", "on", "off", "true", "false", "null", "none");

    private Quoting() {}

    /** Without quotes where that is safe; between brackets fewer characters are. */
    static String scalar(String text, boolean inFlow) {
        return isPlain(text, inFlow ? " -_.'()/!" : " -_.'()/!,;?") ? text : quoted(text);
    }

    /** Whether a text of several lines can stand as it is after a {@code |}. */
    static boolean suitsBlock(String text) {
        if (!text.strip().contains("\n") || Character.isWhitespace(text.charAt(0)) || text.endsWith("\n\n")) {
            return false;
        }
        return text.codePoints().allMatch(c -> c == '\n' || isPrintable(c))
                && text.lines().allMatch(line -> line.length() <= LONGEST_RUN && line.equals(line.stripTrailing()));
    }

    static String quoted(String text) {
        StringBuilder out = new StringBuilder("\"");
        int run = 0;
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            if (++run > LONGEST_RUN) {
                out.append(CONTINUATION).append(c == ' ' ? "\\" : "");
                run = 0;
            }
            switch (c) {
                case '"', '\\' -> out.append('\\').append((char) c);
                case '\n' -> out.append("\\n");
                case '\t' -> out.append("\\t");
                default -> out.append(isPrintable(c) ? Character.toString(c) : String.format("\\u%04X", c));
            }
        }
        return out.append('"').toString();
    }

    private static boolean isPrintable(int c) {
        return !Character.isISOControl(c)
                && Character.getType(c) != Character.SURROGATE
                && c != 0x2028
                && c != 0x2029
                && c != 0xfeff
                && c != 0xfffe
                && c != 0xffff;
    }

    private static boolean isPlain(String text, String punctuation) {
        if (text.isEmpty()
                || text.length() > LONGEST_RUN
                || text.endsWith(" ")
                || !Character.isLetterOrDigit(text.charAt(0))
                || RESERVED.contains(text.toLowerCase(Locale.ROOT))) {
            return false;
        }
        // Numbers and dates start with a digit, and have only a few letters to choose from.
        boolean couldBeNumber = Character.isDigit(text.charAt(0));
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (!Character.isLetterOrDigit(c) && punctuation.indexOf(c) < 0) {
                return false;
            }
            couldBeNumber &= !Character.isLetter(c) || "abcdefotxz".indexOf(Character.toLowerCase(c)) >= 0;
        }
        return !couldBeNumber;
    }
}
