package koban.format;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import koban.format.text.Lines;
import koban.format.yaml.Node;

/** The problems found so far in one text. Reading goes on after an error, so that the designer learns of them all. */
final class ProblemList {
    /** Enough that the first twenty of the file are among them, though its parts are read in another order. */
    private static final int ENOUGH = 200;

    private final String file;
    private final Lines lines;
    // Sets, because aliases bring one mistake to many places.
    private final Set<Problem> errors = new LinkedHashSet<>();
    private final Set<Problem> warnings = new LinkedHashSet<>();

    ProblemList(String file, Lines lines) {
        this.file = file;
        this.lines = lines;
    }

    Lines lines() {
        return lines;
    }

    /** From 1. */
    int lineOf(Node node) {
        return lines.lineAt(node.start()) + 1;
    }

    void error(Node node, String message) {
        error(node.start(), message);
    }

    void error(int offset, String message) {
        add(errors, offset, message);
    }

    void warning(int offset, String message) {
        add(warnings, offset, message);
    }

    int errorCount() {
        return errors.size();
    }

    /** Whether a long list can stop looking for more. */
    boolean isFull() {
        return errors.size() >= ENOUGH;
    }

    UnreadableMapException failure() {
        return new UnreadableMapException(inOrder(errors));
    }

    List<Problem> warnings() {
        return inOrder(warnings);
    }

    private void add(Set<Problem> problems, int offset, String message) {
        if (problems.size() < ENOUGH) {
            problems.add(new Problem(file, lines.lineAt(offset) + 1, lines.columnAt(offset) + 1, message));
        }
    }

    private static List<Problem> inOrder(Set<Problem> problems) {
        return problems.stream()
                .sorted(Comparator.comparingInt(Problem::line).thenComparingInt(Problem::column))
                .toList();
    }
}
