package koban.format.yaml;

/** A fault that stops a text from being parsed at all. Its message is in a designer's words. */
public final class YamlException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int offset;

    YamlException(int offset, String message) {
        super(message);
        this.offset = offset;
    }

    public int offset() {
        return offset;
    }
}
