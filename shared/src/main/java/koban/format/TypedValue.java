package koban.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import koban.fields.Range;
import koban.format.text.Lines;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.format.yaml.Node;
import koban.format.yaml.Traps;
import org.jspecify.annotations.Nullable;

/**
 * A key's value, read as the kind of thing that the key needs. Each reading gives null where the key is absent, and
 * also where the value is wrong, which it then reports.
 */
record TypedValue(String name, @Nullable Node node, ProblemList report) {
    boolean isGiven() {
        return node != null;
    }

    /** Whether the value is one of the words for "there is none". */
    boolean saysNone() {
        return node != null
                && node.resolved() instanceof Node.Scalar scalar
                && scalar.style() == Node.Style.PLAIN
                && List.of("none", "null", "~").contains(scalar.text().toLowerCase(Locale.ROOT));
    }

    boolean isList() {
        return node != null && node.resolved() instanceof Node.Sequence;
    }

    void error(String message) {
        report.error(node == null ? 0 : node.start(), message);
    }

    void warning(String message) {
        report.warning(node == null ? 0 : node.start(), message);
    }

    int whole(Range range, int otherwise) {
        Integer value = whole(range);
        return value == null ? otherwise : value;
    }

    @Nullable
    Integer whole(Range range) {
        String text = filled("a whole number");
        return text == null ? null : within(range, Numbers.whole(text), text);
    }

    /** An amount lost, which may be typed with a minus. */
    int loss(Range range) {
        String text = filled("a whole number");
        Integer value = text == null ? null : within(range, Math.abs(Numbers.whole(text)), text);
        return value == null ? 0 : value;
    }

    boolean flag(boolean otherwise) {
        String text = filled("true or false");
        if (text == null) {
            return otherwise;
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> {
                error(name + " must be true or false, not " + Words.quoted(text));
                yield otherwise;
            }
        };
    }

    /** One of some fixed words, as it is spelt there. */
    @Nullable
    String word(List<String> choices) {
        String text = filled("a word");
        String word = text == null ? null : Words.match(text, choices);
        if (text != null && word == null) {
            error(Words.quoted(text) + " is not a " + name + " that Koban knows; " + Words.suggestion(text, choices));
        }
        return word;
    }

    /** A key with nothing after it is as good as absent. */
    String text(String otherwise) {
        Node.Scalar scalar = scalar("text");
        if (scalar == null || scalar.isMissing()) {
            return otherwise;
        }
        String rest = report.lines().restOfLine(scalar.end());
        String comment = rest.stripLeading();
        if (scalar.style() == Node.Style.PLAIN && comment.length() > 1 && comment.matches("#[^\\s#].*")) {
            report.warning(
                    scalar.end() + rest.length() - comment.length(),
                    name + " reads as " + Words.quoted(scalar.text())
                            + ", because # starts a comment; put the whole text in quotes to keep the rest");
        }
        return scalar.text();
    }

    /** A single value that may not be empty, without the space around it. */
    @Nullable
    String filled(String wanted) {
        Node.Scalar scalar = scalar(wanted);
        if (scalar != null && scalar.text().isBlank()) {
            error(name + " has no value; give it " + wanted + ", or remove the key");
            return null;
        }
        return scalar == null ? null : scalar.text().strip();
    }

    /** A list of exactly so many numbers; {@code form} shows it, as in {@code [x, y]}. */
    int @Nullable [] wholes(int count, Range range, String form) {
        List<TypedValue> items = items(form, "a number of " + name);
        if (items == null) {
            return null;
        }
        if (items.size() != count) {
            error(name + " must be " + form + ", but has " + Numbers.counted(items.size(), "value"));
            return null;
        }
        int[] values = new int[count];
        boolean whole = true;
        for (int i = 0; i < count; i++) {
            Integer value = items.get(i).whole(range);
            whole &= value != null;
            values[i] = value == null ? 0 : value;
        }
        return whole ? values : null;
    }

    /** The items of a list, each under the name {@code each}. */
    @Nullable
    List<TypedValue> items(String wanted, String each) {
        if (node != null && node.resolved() instanceof Node.Sequence sequence) {
            List<TypedValue> items = new ArrayList<>(sequence.items().size());
            for (Node item : sequence.items()) {
                items.add(new TypedValue(each, item, report));
            }
            return items;
        }
        wrongKind(wanted);
        return null;
    }

    /** Whether the key stands with nothing after it, as it does when the last item below it has been deleted. */
    boolean isBare() {
        return node instanceof Node.Scalar scalar && scalar.isMissing();
    }

    void wrongKind(String wanted) {
        if (node == null) {
            return;
        }
        if (!(node.resolved() instanceof Node.Scalar scalar)) {
            String found = isList() ? "a list" : "a group of keys";
            error(name + " must be " + wanted + ", not " + found
                    + (wanted.equals("text") ? "; put the text in quotes" : ""));
        } else if (!reportedSwallowed(scalar)) {
            error(
                    scalar.isMissing()
                            ? name + " has no value; give it " + wanted + ", or remove it"
                            : name + " must be " + wanted + ", not " + Words.quoted(scalar.text()));
        }
    }

    private Node.@Nullable Scalar scalar(String wanted) {
        if (node != null && node.resolved() instanceof Node.Scalar scalar) {
            return reportedSwallowed(scalar) ? null : scalar;
        }
        wrongKind(wanted);
        return null;
    }

    private boolean reportedSwallowed(Node.Scalar scalar) {
        Lines lines = report.lines();
        int at = scalar.start();
        if (scalar.isMissing()) {
            int comment = lines.restOfLine(at).indexOf('#');
            if (comment < 0 || !lines.text().substring(at, at + comment).isBlank()) {
                return false;
            }
            at += comment;
        } else if (scalar.style() != Node.Style.SWALLOWED) {
            return false;
        }
        report.error(at, name + ": " + Traps.swallowed(lines.text().charAt(at)));
        return true;
    }

    private @Nullable Integer within(Range range, long value, String text) {
        if (range.contains(value)) {
            return (int) value;
        }
        error(name + " " + Numbers.complaint(text, range));
        return null;
    }
}
