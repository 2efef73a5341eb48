package koban.editor.tools;

/** The modifier keys held during a gesture; {@code control} is Cmd on macOS. */
public record Modifiers(boolean shift, boolean control) {
    public static final Modifiers NONE = new Modifiers(false, false);
}
