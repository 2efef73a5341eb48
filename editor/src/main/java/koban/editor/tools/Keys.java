package koban.editor.tools;

/** The modifier keys held during a gesture; {@code control} is Cmd on macOS. */
public record Keys(boolean shift, boolean control) {
    public static final Keys NONE = new Keys(false, false);
}
