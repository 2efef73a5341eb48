package koban.format.text;

import java.util.Locale;
import koban.fields.Range;

/** Whole numbers as people type and read them: {@code 10}, {@code 010}, {@code +10} and {@code 10.0} are all ten. */
public final class Numbers {
    /** What {@link #whole} gives for a text that is no whole number. It lies outside every range. */
    public static final long NONE = Long.MIN_VALUE;

    private static final long HUGE = 1L << 40;

    private Numbers() {}

    public static long whole(String text) {
        return whole(text, 0, text.length());
    }

    /** A number too large for any range comes back as some other such number. */
    public static long whole(String text, int from, int to) {
        boolean negative = from < to && text.charAt(from) == '-';
        int first = negative || (from < to && text.charAt(from) == '+') ? from + 1 : from;
        int at = first;
        long value = 0;
        for (; at < to && isDigit(text.charAt(at)); at++) {
            value = Math.min(HUGE, value * 10 + text.charAt(at) - '0');
        }
        if (at == first || (at < to && !isEmptyFraction(text, first, at, to))) {
            return NONE;
        }
        return negative ? -value : value;
    }

    /** Says why a text is no number of the range, to follow the name of what it was for. */
    public static String complaint(String text, Range range) {
        String span = "from " + grouped(range.min()) + " to " + grouped(range.max());
        if (whole(text) != NONE) {
            return "must be " + span + ", not " + Words.shortened(text);
        }
        if (text.matches("[1-9]\\d{0,2}[.,]000")) {
            String units = text.substring(0, text.length() - 4);
            return "is " + text + ", which could mean " + units + " or " + units + "000; write one of those";
        }
        String mend = text.matches("\\d{1,3}([,. _']\\d{3}){1,4}") ? "; write it with digits alone" : "";
        return "must be a whole number " + span + ", not " + Words.quoted(text) + mend;
    }

    /** With commas between the thousands. */
    public static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** "1 step", "3 bonuses", "1,200 entries". */
    public static String counted(long count, String noun) {
        String plural = noun.endsWith("s") ? noun + "es" : noun.replaceFirst("(?<![aeou])y$", "ie") + "s";
        return grouped(count) + " " + (count == 1 ? noun : plural);
    }

    /** Seconds as {@code 4:30} or {@code 1:04:30}. */
    public static String clock(int seconds) {
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Not so the end of 1.000, which much of the world writes for a thousand. */
    private static boolean isEmptyFraction(String text, int first, int point, int to) {
        int at = point + 1;
        while (at < to && text.charAt(at) == '0') {
            at++;
        }
        boolean couldBeThousands = to - point == 4 && point - first <= 3 && text.charAt(first) != '0';
        return text.charAt(point) == '.' && at == to && !couldBeThousands;
    }
}
