package koban.cli;

/** The input is at fault: the command prints this message and exits with status 1. */
public final class InputException extends Exception {
    public InputException(String message) {
        super(message);
    }
}
