package koban.format.yaml;

import java.util.ArrayList;
import java.util.List;
import koban.format.text.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * A short cut for the lines that Koban itself writes, such as {@code {type: bonus, at: [3, 2], energy: 10}}, which the
 * full parser takes ten times as long over. It gives the same nodes, and gives up at anything but bare words.
 */
final class PlainItem {
    private static final int MOST_PARTS = 6;

    private final String text;
    private final int end;
    private final Vocabulary vocabulary;
    private int at;

    private PlainItem(String text, int start, int end, Vocabulary vocabulary) {
        this.text = text;
        this.at = start;
        this.end = end;
        this.vocabulary = vocabulary;
    }

    /** Null unless the span is exactly one such mapping. */
    static Node.@Nullable Mapping parse(String text, int start, int end, Vocabulary vocabulary) {
        PlainItem item = new PlainItem(text, start, end, vocabulary);
        List<Node.Entry> entries = new ArrayList<>(MOST_PARTS);
        while (entries.size() < MOST_PARTS && item.skip(entries.isEmpty() ? "{" : ", ")) {
            Node.Scalar key = item.words();
            Node value = key != null && item.skip(": ") ? item.value() : null;
            if (key == null || value == null) {
                return null;
            }
            entries.add(new Node.Entry(key, value));
        }
        boolean whole = !entries.isEmpty() && item.skip("}") && item.at == end;
        return whole ? new Node.Mapping(start, end, List.copyOf(entries), true) : null;
    }

    private @Nullable Node value() {
        int start = at;
        if (!skip("[")) {
            return words();
        }
        Node x = words();
        Node y = skip(", ") ? words() : null;
        return x != null && y != null && skip("]") ? new Node.Sequence(start, at, List.of(x, y), true) : null;
    }

    private Node.@Nullable Scalar words() {
        int start = at;
        while (at < end && (isWordPart(text.charAt(at)) || (at > start && text.charAt(at) == ' '))) {
            at++;
        }
        return at == start || text.charAt(at - 1) == ' '
                ? null
                : new Node.Scalar(start, at, vocabulary.shared(text.substring(start, at)), Node.Style.PLAIN);
    }

    private boolean skip(String expected) {
        boolean found = at < end && text.startsWith(expected, at);
        at += found ? expected.length() : 0;
        return found;
    }

    private static boolean isWordPart(char c) {
        return Numbers.isDigit(c) || Character.isLetter(c);
    }
}
