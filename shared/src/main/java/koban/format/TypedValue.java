package koban.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import koban.fields.FieldInput;
import koban.fields.Range;
import koban.fields.TextType;
import koban.format.text.Lines;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.format.yaml.Node;
import koban.format.yaml.Traps;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/** A key's value in a YAML file. */
record TypedValue(
        String name,
        @Nullable Node node,
        ProblemList report,
        @Nullable Area map) implements FieldInput {
    @Override
    public boolean isGiven() {
        return node != null;
    }

    @Override
    public boolean saysNone() {
        return node != null
                && node.resolved() instanceof Node.Scalar scalar
                && scalar.style() == Node.Style.PLAIN
                && List.of("none", "null", "~").contains(scalar.text().toLowerCase(Locale.ROOT));
    }

    @Override
    public boolean isList() {
        return node != null && node.resolved() instanceof Node.Sequence;
    }

    @Override
    public boolean isGroup() {
        return node != null && node.resolved() instanceof Node.Mapping;
    }

    @Override
    public void error(String message) {
        report.error(node == null ? 0 : node.start(), message);
    }

    @Override
    public void refuse(String wanted, String typed, String mend) {
        error(name + " must be " + wanted + ", not " + Words.quoted(typed) + mend);
    }

    @Override
    public int errorCount() {
        return report.errorCount();
    }

    @Override
    public TypedMapping keys(List<String> known) {
        TypedMapping keys = TypedMapping.of(this, known);
        keys.allowOnly(known, name);
        return keys;
    }

    @Override
    public Map<String, TypedValue> table(String noun) {
        Map<String, TypedValue> entries = new LinkedHashMap<>();
        if (node != null && node.resolved() instanceof Node.Mapping) {
            TypedMapping ids = TypedMapping.of(this, List.of());
            for (String id : ids.keys()) {
                entries.put(
                        id,
                        new TypedValue(
                                "the " + noun + " " + Words.shortened(id),
                                ids.get(id).node(),
                                report,
                                map));
            }
        } else if (!isBare()) {
            wrongKind("a line for each " + noun + " below it, such as my-" + noun + ": {name: ...}");
        }
        return entries;
    }

    @Override
    public void warning(String message) {
        report.warning(node == null ? 0 : node.start(), message);
    }

    @Override
    public @Nullable Integer whole(Range range) {
        String text = filled("a whole number");
        return text == null ? null : within(range, Numbers.whole(text), text);
    }

    @Override
    public @Nullable Integer loss(Range range) {
        String text = filled("a whole number");
        return text == null ? null : within(range, Math.abs(Numbers.whole(text)), text);
    }

    @Override
    public @Nullable String word(List<String> choices) {
        String text = filled("a word");
        String word = text == null ? null : Words.match(text, choices);
        if (text != null && word == null) {
            error(Words.quoted(text) + " is not a " + name + " that Koban knows; " + Words.suggestion(text, choices));
        }
        return word;
    }

    @Override
    public @Nullable String text() {
        Node.Scalar scalar = scalar("text");
        if (scalar == null || scalar.isMissing()) {
            return null;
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

    @Override
    public @Nullable String exactText() {
        return reportedCurlyQuotes() ? null : text();
    }

    @Override
    public @Nullable String filled(String wanted) {
        Node.Scalar scalar = reportedCurlyQuotes() ? null : scalar(wanted);
        if (scalar != null && scalar.text().isBlank()) {
            error(name + " has no value; give it " + wanted + ", or remove the key");
            return null;
        }
        return scalar == null ? null : scalar.text().strip();
    }

    @Override
    public int @Nullable [] wholes(int count, Range range, String form) {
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

    @Override
    public @Nullable List<TypedValue> items(String wanted, String each) {
        if (node != null && node.resolved() instanceof Node.Sequence sequence) {
            List<TypedValue> items = new ArrayList<>(sequence.items().size());
            for (Node item : sequence.items()) {
                items.add(new TypedValue(each, item, report, map));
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

    /** Within straight quotes, curly ones are meant. */
    private boolean reportedCurlyQuotes() {
        boolean curly = node != null
                && node.resolved() instanceof Node.Scalar scalar
                && scalar.style() == Node.Style.PLAIN
                && TextType.isCurlyQuoted(scalar.text());
        if (curly) {
            error(
                    name
                            + " is in curly quotes, which YAML takes for part of the value; type straight ones, \"like these\"");
        }
        return curly;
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
