package koban.format.csv;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.format.text.Lines;
import koban.map.Limits;

/** Splits a table's text into rows of cells, by whichever separator it uses. */
final class CellSplitter {
    /** In the order of trust: a comma or a space can also be part of a number or a title. */
    private static final String SEPARATORS = "\t;|, ";
    /** Rows and columns allowed besides the map's own, for titles, labels and margins. */
    private static final int MARGIN = 64;

    private static final int MOST_LINES = 100_000;
    private static final int SAMPLED_LINES = 100;

    private final String file;
    private final Lines lines;
    private final char separator;

    CellSplitter(String text, String file) {
        this.file = file;
        this.lines = new Lines(text, MOST_LINES + 1);
        this.separator = separatorOf(lines);
    }

    List<Row> rows() throws UnreadableMapException {
        List<Row> rows = new ArrayList<>();
        int line = 1;
        try (CsvParser parser = new CsvFactory().createParser(lines.text())) {
            parser.enable(CsvParser.Feature.TRIM_SPACES);
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                line = parser.currentLocation().getLineNr();
                Row row = row(parser, line);
                if (!row.cells().isEmpty()) {
                    rows.add(row);
                }
                if (rows.size() > Limits.SIDE.max() + MARGIN || line > MOST_LINES) {
                    throw tooLarge(line, "rows");
                }
            }
            return rows;
        } catch (IOException e) {
            String message = "a quote in this row is not closed, or has text after it; mend the quote or remove it";
            throw new UnreadableMapException(new Problem(file, line, 1, message));
        }
    }

    UnreadableMapException tooLarge(int line, String what) {
        return new UnreadableMapException(
                new Problem(file, line, 1, "the table has more " + what + " than the limit of 2048 tiles a side"));
    }

    private Row row(CsvParser parser, int line) throws IOException, UnreadableMapException {
        List<String> cells = new ArrayList<>();
        int empty = 0;
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
            String cell = parser.getText().replace('\u00a0', ' ').strip();
            if (cell.isEmpty()) {
                // Columns lined up with spaces have no empty cells.
                empty += separator == ' ' ? 0 : 1;
                continue;
            }
            if (cells.size() + empty > Limits.SIDE.max() + MARGIN) {
                throw tooLarge(line, "columns");
            }
            cells.addAll(Collections.nCopies(empty, ""));
            // Four million cells hold only a few thousand different costs.
            cells.add(cell.intern());
            empty = 0;
        }
        return new Row(line, List.copyOf(cells));
    }

    /** Where a cell starts on its line, from 1. It is worked out again here, since only a message needs it. */
    int columnOf(Row row, int index) {
        String line = lines.restOfLine(lines.start(row.line() - 1));
        boolean quoted = false;
        int at = separator == ' ' ? line.length() - line.stripLeading().length() : 0;
        for (int passed = 0; passed < index && at < line.length(); at++) {
            quoted ^= line.charAt(at) == '"';
            boolean repeats = separator == ' ' && line.startsWith("  ", at);
            passed += !quoted && !repeats && line.charAt(at) == separator ? 1 : 0;
        }
        return at + 1;
    }

    /** Judged by the lines that are mostly numbers, so that a title's punctuation does not count. */
    private static char separatorOf(Lines lines) {
        int[] votes = new int[SEPARATORS.length()];
        for (int line = 0, sampled = 0; line < lines.count() && sampled < SAMPLED_LINES; line++) {
            int start = lines.contentStart(line);
            String sample =
                    lines.text().substring(start, Math.max(start, Math.min(lines.contentEnd(line), start + 4096)));
            long digits =
                    sample.chars().filter(c -> c == '#' || Character.isDigit(c)).count();
            boolean numeric =
                    digits > 0 && sample.chars().filter(Character::isLetter).count() <= digits;
            sampled += digits > 0 ? 1 : 0;
            String unquoted = sample.replaceAll("\"[^\"]*\"", "q");
            for (int i = 0; i < votes.length && digits > 0; i++) {
                if (unquoted.indexOf(SEPARATORS.charAt(i)) >= 0) {
                    votes[i] += numeric ? SAMPLED_LINES : SEPARATORS.charAt(i) == ' ' ? 0 : 1;
                    break;
                }
            }
        }
        int best = SEPARATORS.indexOf(lines.text().indexOf('\t', 0) >= 0 ? '\t' : ',');
        for (int i = 0; i < votes.length; i++) {
            best = votes[i] > votes[best] ? i : best;
        }
        return SEPARATORS.charAt(best);
    }
}
