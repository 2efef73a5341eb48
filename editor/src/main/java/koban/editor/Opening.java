package koban.editor;

import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import koban.board.Layer;
import koban.board.widgets.LastResort;
import koban.console.Display;
import koban.store.Folders;
import koban.store.JsonStore;
import org.jspecify.annotations.Nullable;

/**
 * Starts the editor so that the map shows soonest: the event thread opens an empty window while the caller's reads the
 * map. That shows first in plain colours, then in its art, and the panels come last.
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
        Supplier<EditorFrame> window = () -> Objects.requireNonNull(frame.get());
        FirstLook sketch = new FirstLook(startup, Layer.SKETCH);
        CompletableFuture<@Nullable Void> sketched = new CompletableFuture<>();
        SwingUtilities.invokeLater(() -> {
            try {
                window.get().showAtOnce(sketch.component());
            } finally {
                sketched.complete(null);
            }
        });
        // The window and Java's compiler keep two cores busy, so drawing beside them would only hold the window up.
        if (Runtime.getRuntime().availableProcessors() <= 2) {
            sketched.join();
        }
        FirstLook art = new FirstLook(startup);
        SwingUtilities.invokeLater(() -> {
            window.get().showAtOnce(art.component());
            then.accept(Editor.furnish(window.get(), startup));
        });
    }

    private static boolean connect() {
        return Display.isThere() && Toolkit.getDefaultToolkit() != null;
    }
}
