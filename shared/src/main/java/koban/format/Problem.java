package koban.format;

/**
 * Something wrong or doubtful in a file.
 *
 * @param line from 1; 0 where the problem has no place in the file, as when it cannot be opened
 * @param column from 1, in characters; 0 where the line is
 * @param message what is wrong and how to mend it, in a designer's words
 */
public record Problem(String file, int line, int column, String message) {
    /** A problem of the file as a whole. */
    public Problem(String file, String message) {
        this(file, 0, 0, message);
    }

    /** {@code FILE:LINE:COLUMN: message}. */
    @Override
    public String toString() {
        return file + (line == 0 ? "" : ":" + line + ":" + column) + ": " + message;
    }
}
