package koban.editor.controls;

import java.util.List;

/**
 * Something that the designer must see, shown in a bar over the board.
 *
 * @param subject a newer notice about an equal subject takes this one's place
 */
public record Notice(Object subject, String message, List<String> details, List<Choice> choices) {
    /** A button of the bar; pressing it also dismisses the bar. */
    public record Choice(String label, Runnable action) {}

    public static Notice of(String message, List<String> details) {
        return new Notice(message, message, details, List.of());
    }
}
