package koban.format;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.fields.FieldInput;
import koban.format.text.Words;
import koban.format.yaml.Node;
import koban.format.yaml.Traps;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/** The keys of a mapping under their proper spellings, with those that {@code <<} brings in. */
final class TypedMapping implements FieldInput.Keys {
    private static final String REST_OF_TEXT =
            "if it is the rest of a text with a comma in it, put that text in quotes";

    private final ProblemList report;
    private final List<String> known;
    private final Map<String, Node.Entry> entries = new LinkedHashMap<>();
    private @Nullable Area map;

    private TypedMapping(ProblemList report, List<String> known) {
        this.report = report;
        this.known = known;
    }

    /** Reports repeated keys, and a value that is no mapping, which then has no keys. */
    static TypedMapping of(TypedValue field, List<String> known) {
        TypedMapping fields = new TypedMapping(field.report(), known);
        fields.liesOn(field.map());
        Node node = field.node();
        if (node != null && node.resolved() instanceof Node.Mapping mapping) {
            fields.gather(mapping, fields.entries);
        } else if (!field.isBare()) {
            field.wrongKind("a group of keys, such as {" + known.get(0) + ": ...}");
        }
        return fields;
    }

    /** Tells the values of these keys the size of their map, once that is known. */
    void liesOn(@Nullable Area area) {
        map = area;
    }

    @Override
    public TypedValue get(String key) {
        Node.Entry entry = entries.get(key);
        return new TypedValue(key, entry == null ? null : entry.value(), report, map);
    }

    /** Known keys are spelt properly, and others as typed. */
    Collection<String> keys() {
        return entries.keySet();
    }

    Node.@Nullable Scalar keyNode(String key) {
        Node.Entry entry = entries.get(key);
        return entry == null ? null : entry.key();
    }

    /** Whether a missing key may already have been reported as a misspelt one. */
    boolean hasStrangers() {
        return entries.keySet().stream().anyMatch(key -> !known.contains(key) && !isOwn(key));
    }

    void allowOnly(List<String> allowed, String owner) {
        for (Map.Entry<String, Node.Entry> entry : entries.entrySet()) {
            if (!allowed.contains(entry.getKey()) && !isOwn(entry.getKey()) && !report.isFull()) {
                Node.Scalar key = entry.getValue().key();
                report.error(key, Words.quoted(key.text()) + " is not a key of " + owner + "; " + mend(entry, allowed));
            }
        }
    }

    private static String mend(Map.Entry<String, Node.Entry> entry, List<String> allowed) {
        String key = entry.getKey();
        boolean bare = isBare(entry.getValue());
        if (key.indexOf('\u00a0') >= 0) {
            return Traps.NO_BREAK_SPACE;
        }
        if (bare && key.contains(":")) {
            return "put a space after the colon";
        }
        String suggestion = Words.suggestion(key, allowed);
        if (bare && !suggestion.endsWith("?")) {
            return REST_OF_TEXT + "; otherwise " + suggestion;
        }
        return suggestion;
    }

    private static boolean isBare(Node.Entry entry) {
        return entry.value() instanceof Node.Scalar value && value.isMissing();
    }

    /** A designer's own key, which Koban keeps and ignores. */
    private static boolean isOwn(String key) {
        return key.regionMatches(true, 0, "x-", 0, 2) || key.regionMatches(true, 0, "x_", 0, 2);
    }

    private void gather(Node.Mapping mapping, Map<String, Node.Entry> into) {
        Node.Entry merge = null;
        for (Node.Entry entry : mapping.entries()) {
            String proper = Words.match(entry.key().text(), known);
            Node.Entry earlier = merge;
            if (entry.isMerge()) {
                merge = entry;
            } else {
                earlier = into.putIfAbsent(proper == null ? entry.key().text() : proper, entry);
            }
            if (mapping.flow() && isOwn(entry.key().text()) && isBare(entry)) {
                report.warning(
                        entry.key().start(),
                        Words.quoted(entry.key().text()) + " is read as a key of your own; " + REST_OF_TEXT);
            }
            if (earlier != null) {
                report.error(
                        entry.key(),
                        Words.shortened(entry.key().text()) + " is given twice, on line " + report.lineOf(earlier.key())
                                + " and here on line " + report.lineOf(entry.key()) + "; remove one of them");
            }
        }
        if (merge != null) {
            for (Node.Mapping merged : mappingsOf(merge.value())) {
                Map<String, Node.Entry> brought = new LinkedHashMap<>();
                gather(merged, brought);
                brought.forEach(into::putIfAbsent);
            }
        }
    }

    private List<Node.Mapping> mappingsOf(Node merged) {
        List<Node.Mapping> mappings = new ArrayList<>();
        for (Node node : merged.resolved() instanceof Node.Sequence list ? list.items() : List.of(merged)) {
            if (node.resolved() instanceof Node.Mapping mapping) {
                mappings.add(mapping);
            } else {
                report.error(node, "<< must be followed by a group of keys, such as *name, or by a list of them");
            }
        }
        return mappings;
    }
}
