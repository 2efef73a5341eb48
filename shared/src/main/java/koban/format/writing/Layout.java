package koban.format.writing;

import java.util.ArrayList;
import java.util.List;
import koban.fields.Written;
import koban.format.text.Lines;
import koban.format.yaml.Node;

/** Adds, removes and replaces the parts of typed lists and mappings, in their own style and losing no comment. */
final class Layout {
    /** A list's item, or a mapping's key and value. */
    record Part(Node first, Node last) {}

    /** Text to add after the part of this index, or before all of them for -1. */
    record Addition(int after, String text) {}

    private final Lines lines;
    private final String text;
    private final Edits edits;
    private final Aliases aliases;

    Layout(Lines lines, Edits edits, Aliases aliases) {
        this.lines = lines;
        this.text = lines.text();
        this.edits = edits;
        this.aliases = aliases;
    }

    /** The spaces that put a line in this node's column. */
    String indentOf(Node node) {
        return " ".repeat(lines.columnAt(node.start()));
    }

    void replaceInline(Node node, String yaml) {
        aliases.dropped(node);
        boolean missing = node.start() == node.end();
        boolean hasColon = text.substring(lines.start(lines.lineAt(node.start())), node.start())
                .stripTrailing()
                .endsWith(":");
        String comments = keptComments(new Part(node, node), node.start(), node.end(), "  ");
        edits.replace(
                node.start(),
                node.end(),
                missing ? (hasColon ? " " : ": ") + yaml : yaml + comments + (comments.isEmpty() ? "" : "  "));
    }

    /** Replaces the value of a block mapping's key. A comment on the key's line stays there, and others go above. */
    void replaceValue(Node.Entry entry, Written value) {
        String indent = indentOf(entry.key());
        StringBuilder yaml = Printer.afterColon(new StringBuilder(), value, indent);
        int keyLine = lines.lineAt(entry.key().start());
        Node old = entry.value();
        if (!Printer.isBlock(value) && lines.lineAt(old.end()) == keyLine) {
            replaceInline(old, yaml.substring(1));
            return;
        }
        aliases.dropped(old);
        int end = lines.end(lastLine(old, indent.length()));
        for (int comment : comments(new Part(entry.key(), old), entry.key().start(), end)) {
            if (lines.lineAt(comment) == keyLine) {
                yaml.insert(
                        Printer.isBlock(value) ? yaml.indexOf("\n") : yaml.length(), "  " + lines.restOfLine(comment));
            } else {
                edits.insert(lines.start(keyLine), indent + lines.restOfLine(comment) + "\n");
            }
        }
        edits.replace(entry.key().end(), end, ":" + yaml);
    }

    /** Additions to a block list come without their dash, and none comes with its indentation. */
    void change(Node container, List<Part> parts, boolean[] removed, List<Addition> additions) {
        for (int i = 0; i < removed.length; i++) {
            if (removed[i]) {
                aliases.dropped(parts.get(i).first());
                aliases.dropped(parts.get(i).last());
            }
        }
        if (container.flow()) {
            changeFlow(container, parts, removed, additions);
        } else {
            changeBlock(container instanceof Node.Sequence, parts, removed, additions);
        }
    }

    private void changeBlock(boolean list, List<Part> parts, boolean[] removed, List<Addition> additions) {
        int firstLine = firstLine(parts.get(0), list);
        String indent = list
                ? " ".repeat(lines.indent(firstLine))
                : indentOf(parts.get(0).first());
        boolean firstSharesLine = lines.indent(firstLine) < indent.length();
        int top = firstLine;
        // Comments over a first item are about it, but those over a first key are about all that follows.
        while (list && lines.content(top - 1).startsWith("#")) {
            top--;
        }
        for (Addition addition : additions) {
            int after = firstSharesLine ? Math.max(0, addition.after()) : addition.after();
            int line = after < 0 ? top : lastLine(parts.get(after).last(), indent.length()) + 1;
            edits.insert(lines.start(line), indent + (list ? "- " : "") + addition.text() + "\n");
        }
        for (int i = 0; i < removed.length; i++) {
            if (removed[i]) {
                Part part = parts.get(i);
                int start = lines.start(firstLine(part, list));
                int end = lines.start(lastLine(part.last(), indent.length()) + 1);
                edits.replace(start, end, keptComments(part, start, end, indent));
            }
        }
    }

    private void changeFlow(Node container, List<Part> parts, boolean[] removed, List<Addition> additions) {
        int lastKept = parts.size() - 1;
        while (lastKept >= 0 && removed[lastKept]) {
            lastKept--;
        }
        int at = lastKept < 0 ? container.end() - 1 : parts.get(lastKept).last().end();
        String gap = " ";
        if (lastKept >= 0 && beginsLine(parts.get(lastKept).first())) {
            gap = "\n" + indentOf(parts.get(lastKept).first());
        }
        for (int i = 0; i < additions.size(); i++) {
            edits.insert(
                    at,
                    (lastKept < 0 && i == 0 ? "" : "," + gap) + additions.get(i).text());
        }
        for (int i = 0; i < removed.length; i++) {
            if (removed[i]) {
                // A part takes the comma after it, unless it comes after the last that stays.
                int before = i < lastKept ? i : i - 1;
                removeFlow(parts.get(i), before < 0 ? -1 : commaAfter(parts.get(before)));
            }
        }
    }

    private void removeFlow(Part part, int comma) {
        int start = part.first().start();
        int end = part.last().end();
        String comments = keptComments(part, start, end, " ");
        if (comma == end) {
            end += text.startsWith(", ", comma) && !text.startsWith(", #", comma) ? 2 : 1;
        } else if (comma >= 0
                && comma < start
                && text.substring(comma + 1, start).isBlank()) {
            start = comma;
        } else if (comma >= 0) {
            edits.replace(comma, comma + 1, "");
        }
        edits.replace(start, end, comments.isEmpty() ? "" : comments + " ");
    }

    private int commaAfter(Part part) {
        int at = part.last().end();
        while (text.charAt(at) != ',') {
            at = text.charAt(at) == '#' ? lines.end(lines.lineAt(at)) : at + 1;
        }
        return at;
    }

    private boolean beginsLine(Node node) {
        return lines.contentStart(lines.lineAt(node.start())) == node.start();
    }

    /** A list item's dash may stand alone on a line above it. */
    private int firstLine(Part part, boolean list) {
        int line = lines.lineAt(part.first().start());
        while (list && line > 0 && !lines.content(line).startsWith("-")) {
            line--;
        }
        return line;
    }

    /** With the comments indented below it, which rows put in front of them would otherwise take for their own. */
    private int lastLine(Node node, int indent) {
        int last = lines.lineAt(node.end());
        for (int line = last + 1; line < lines.count(); line++) {
            if (lines.indent(line) > indent && lines.content(line).startsWith("#")) {
                last = line;
            } else if (!lines.isBlank(line)) {
                break;
            }
        }
        return last;
    }

    private String keptComments(Part part, int start, int end, String indent) {
        StringBuilder kept = new StringBuilder();
        for (int comment : comments(part, start, end)) {
            kept.append(indent).append(lines.restOfLine(comment)).append('\n');
        }
        return kept.toString();
    }

    /** Where comments begin in a span around a part: at any # that is outside its scalars. */
    private List<Integer> comments(Part part, int start, int end) {
        List<Integer> found = new ArrayList<>();
        int at = skipScalars(part.first(), start, found);
        if (part.last().start() >= part.first().end()) {
            at = skipScalars(part.last(), at, found);
        }
        scan(at, end, found);
        return found;
    }

    private int skipScalars(Node node, int from, List<Integer> found) {
        if (node instanceof Node.Scalar scalar) {
            boolean hasHeader = scalar.style() == Node.Style.LITERAL || scalar.style() == Node.Style.FOLDED;
            scan(from, hasHeader ? lines.end(lines.lineAt(node.start())) : node.start(), found);
            return Math.max(node.end(), hasHeader ? lines.end(lines.lineAt(node.start())) : 0);
        }
        int at = from;
        for (Node child : node.children()) {
            at = skipScalars(child, at, found);
        }
        return at;
    }

    private void scan(int from, int to, List<Integer> found) {
        for (int at = from; at < to; at++) {
            if (text.charAt(at) == '#') {
                found.add(at);
                at = lines.end(lines.lineAt(at));
            }
        }
    }
}
