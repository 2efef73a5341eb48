package koban.editor.edit;

/** An edit that cannot be made. Its message is for the designer. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String reason) {
        super(reason, null, false, false);
    }
}
