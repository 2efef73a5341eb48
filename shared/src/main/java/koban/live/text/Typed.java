package koban.live.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Sees through what keyboards do to a command: capitals, wide letters, accents, punctuation and arrows. */
public final class Typed {
    private static final Map<String, String> ARROWS = Map.of(
            "north", "↑⬆⇧⇑▲🔼👆☝",
            "south", "↓⬇⇩⇓▼🔽👇",
            "west", "←⬅⇦⇐◀👈",
            "east", "→➡⮕➔➜⇨⇒▶👉",
            "northeast", "↗⬈",
            "northwest", "↖⬉",
            "southeast", "↘⬊",
            "southwest", "↙⬋");

    private Typed() {}

    /** One plain line in small letters of the usual width, each parted from its accents. */
    public static String folded(String text) {
        return Normalizer.normalize(ChatText.plain(text, ChatText.MESSAGE_LENGTH), Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT);
    }

    /** The runs of letters and the runs of digits in folded text. An arrow is the word for its direction. */
    public static List<String> words(String folded) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < folded.length(); i = folded.offsetByCodePoints(i, 1)) {
            int c = folded.codePointAt(i);
            if (Character.isLetterOrDigit(c)) {
                if (!word.isEmpty() && Character.isDigit(c) != Character.isDigit(word.codePointAt(0))) {
                    finish(word, words);
                }
                word.appendCodePoint(c);
            } else if (c != '\'' && c != '’' && Character.getType(c) != Character.NON_SPACING_MARK) {
                finish(word, words);
                addArrow(c, words);
            }
        }
        finish(word, words);
        return words;
    }

    public static boolean isNumber(String word) {
        return !word.isEmpty() && Character.isDigit(word.codePointAt(0));
    }

    /** The value of a run of digits, or the limit if that is less. */
    public static int number(String digits, int limit) {
        return digits.codePoints().reduce(0, (sum, c) -> Math.min(limit, 10 * sum + Character.digit(c, 10)));
    }

    private static void finish(StringBuilder word, List<String> words) {
        if (!word.isEmpty()) {
            words.add(word.toString());
            word.setLength(0);
        }
    }

    private static void addArrow(int c, List<String> words) {
        if (c != ' ') {
            ARROWS.forEach((way, arrows) -> {
                if (arrows.indexOf(c) >= 0) {
                    words.add(way);
                }
            });
        }
    }
}
