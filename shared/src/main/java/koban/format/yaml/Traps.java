package koban.format.yaml;

/** The mends for YAML's own traps, which show up as a syntax error in one file and as a wrong value in another. */
public final class Traps {
    public static final String FIRST_ROW_DEEPER =
            "the first row is indented deeper than this one; start every row in the same column";

    public static final String NO_BREAK_SPACE =
            "YAML does not count a no-break space, which web pages leave, as a space; retype the spaces on this line";

    private Traps() {}

    public static String rowsNeedBar(String key) {
        return "the rows of " + key + " need a | after the key, or YAML folds them into one line; write \"" + key
                + ": |\" and indent every row below it";
    }

    public static String swallowed(char by) {
        String meaning = by == '#' ? "the start of a comment" : "an instruction";
        return "YAML takes an unquoted " + by + " as " + meaning + ", so this value is lost; put the value in quotes";
    }
}
