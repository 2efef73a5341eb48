package koban.editor.operations;

/** An edit that cannot be made. Its message is for the designer. */
public final class EditRefused extends RuntimeException {
    private static final long serialVersionUID = 1;

    public EditRefused(String reason) {
        super(reason, null, false, false);
    }
}
