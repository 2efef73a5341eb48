package koban.format.csv;

import java.util.List;
import koban.format.text.Numbers;

/**
 * A table's row that is not empty, without the empty cells at its end.
 *
 * @param line from 1
 */
record Row(int line, List<String> cells) {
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
        return cell.equals("#") || cell.equals(".") || isNumeric(cell);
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
