package koban.format.yaml;

import koban.format.text.Lines;

/**
 * The lines of {@code grid} or {@code costs}, without the blank ones before and after them.
 *
 * @param lines the file's for rows after a {@code |}, and otherwise those of the value alone
 */
public record Rows(Node.Scalar node, Lines lines, int firstLine, int count) {
    public static Rows of(Node.Scalar node, Lines file) {
        boolean literal = node.style() == Node.Style.LITERAL;
        Lines lines = literal ? file : YamlTree.linesOf(node.text());
        int first = literal ? file.lineAt(file.text().indexOf('|', node.start())) + 1 : 0;
        int last = literal ? file.lineAt(node.end()) : lines.count() - 1;
        while (first <= last && lines.isBlank(first)) {
            first++;
        }
        while (last >= first && lines.isBlank(last)) {
            last--;
        }
        return new Rows(node, lines, first, Math.max(0, last - first + 1));
    }

    /** Whether the rows stand in the file just as they are. */
    public boolean isLiteral() {
        return node.style() == Node.Style.LITERAL;
    }

    /** Without the blanks at its ends. */
    public String row(int y) {
        return lines.content(firstLine + y);
    }

    /** Where a character of a row is in the file, or as near as can be told. */
    public int offset(int y, int index) {
        return isLiteral() ? lines.contentStart(firstLine + y) + index : node.start();
    }
}
