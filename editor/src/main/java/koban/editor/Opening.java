package koban.editor;

import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import koban.board.widgets.LastResort;
import koban.console.Display;
import koban.store.Folders;
import koban.store.JsonStore;

/**
 * Starts the editor so that the map shows soonest: the event thread opens an empty window while the caller's reads and
 * draws the map, and the panels come last.
 */
public final class Opening {
    private Opening() {}

    /**
     * Opens a window on these files, or with none on those of last time. Call it off the event thread.
     *
     * @return false where there is no display
     */
    public static boolean open(List<Path> files) {
        if (GraphicsEnvironment.isHeadless()) {
            return false;
        }
        CompletableFuture<Boolean> display = CompletableFuture.supplyAsync(Opening::connect);
        JsonStore<Session> store = Session.storeIn(Folders.settings());
        JsonStore.Loaded<Session> stored = store.load();
        if (!display.join()) {
            return false;
        }
        LastResort.install();
        open(files, store, stored, Folders.data(), Editor::answerTheSystemsQuit);
        return true;
    }

    static void open(
            List<Path> files,
            JsonStore<Session> store,
            JsonStore.Loaded<Session> stored,
            Path dataFolder,
            Consumer<Editor> then) {
        Session session = stored.value().orElse(Session.FIRST);
        AtomicReference<EditorFrame> frame = new AtomicReference<>();
        SwingUtilities.invokeLater(() -> {
            session.theme().install();
            frame.set(EditorFrame.openEmpty(session.window()));
        });
        Startup startup = Startup.read(files, store, stored, dataFolder);
        FirstLook look = new FirstLook(startup);
        SwingUtilities.invokeLater(() -> {
            EditorFrame window = Objects.requireNonNull(frame.get());
            window.showAtOnce(look.component());
            then.accept(Editor.furnish(window, startup));
        });
    }

    private static boolean connect() {
        return Display.isThere() && Toolkit.getDefaultToolkit() != null;
    }
}
