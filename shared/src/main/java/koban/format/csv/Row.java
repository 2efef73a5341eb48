package koban.format.csv;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import koban.format.text.Numbers;

/**
 * A table's row that is not empty, without the empty cells at its end.
 *
 * @param line from 1
 */
record Row(int line, List<String> cells) {
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d{1,4}([.,]\\d{1,20})?[eE][-+]?\\d{1,2}");

    /** As {@link Numbers#whole}, also with a decimal comma or an exponent, as a spreadsheet may format it. */
    static long whole(String cell) {
        String pointed = cell.replace(',', '.');
        long value = Numbers.whole(pointed);
        return value == Numbers.NONE && SCIENTIFIC.matcher(cell).matches()
                ? Numbers.whole(new BigDecimal(pointed).stripTrailingZeros().toPlainString())
                : value;
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    /** The index of the first cell that holds anything. */
    int first() {
        int index = 0;
        while (cells.get(index).isEmpty()) {
            index++;
        }
        return index;
    }

    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** How many cells were surely meant for tiles, rightly or not. */
    int tiles() {
        int count = 0;
        for (String cell : cells) {
            count += isTile(cell) ? 1 : 0;
        }
        return count;
    }

    static boolean isTile(String cell) {
        return cell.equals("#")
                || cell.equals(".")
                || isNumeric(cell)
                || SCIENTIFIC.matcher(cell).matches();
    }

    private static boolean isNumeric(String cell) {
        boolean hasDigit = false;
        for (int i = 0; i < cell.length(); i++) {
            char c = cell.charAt(i);
            hasDigit |= Numbers.isDigit(c);
            if (!Numbers.isDigit(c) && c != '.' && c != ',' && (i > 0 || (c != '-' && c != '+'))) {
                return false;
            }
        }
        return hasDigit;
    }
}
