package koban.format.writing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import koban.format.text.Lines;

/** Replacements gathered against one text, and then made all at once. */
final class Edits {
    private record Edit(int start, int end, String text) {}

    private final Lines lines;
    private final List<Edit> edits = new ArrayList<>();

    Edits(Lines lines) {
        this.lines = lines;
    }

    /** Line breaks are given as LF, and written as the text's own. */
    void replace(int start, int end, CharSequence text) {
        edits.add(new Edit(start, end, text.toString().replace("\n", lines.lineBreak())));
    }

    /** Insertions at one place keep the order in which they were made. */
    void insert(int at, CharSequence text) {
        replace(at, at, text);
    }

    /** Empty where two edits overlap. */
    Optional<String> result() {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
        String text = lines.text();
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            if (edit.start() < copied) {
                return Optional.empty();
            }
            out.append(text, copied, edit.start()).append(edit.text());
            copied = edit.end();
        }
        edits.clear();
        return Optional.of(out.append(text, copied, text.length()).toString());
    }
}
