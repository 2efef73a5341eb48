package koban.player;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Carries messages from any thread to the event thread, and holds them until there is a window to show them. */
final class Mailbox {
    private final List<String> waiting = new ArrayList<>();
    private Consumer<String> reader = waiting::add;

    void post(String message) {
        SwingUtilities.invokeLater(() -> reader.accept(message));
    }

    void deliverTo(Consumer<String> window) {
        reader = window;
        waiting.forEach(window);
    }
}
