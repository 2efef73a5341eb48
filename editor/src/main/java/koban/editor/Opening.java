package koban.editor;

import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import koban.board.Layer;
import koban.board.widgets.LastResort;
import koban.cli.Display;
import koban.store.Folders;
import koban.store.JsonStore;
import org.jspecify.annotations.Nullable;

/**
 * Starts the editor so that the map shows soonest: the event thread opens an empty window while the caller's reads the
 * map. That shows first in plain colours, then in its art, and the panels come last.
 */
public final class Opening {
    /** For the event thread. */
    private @Nullable EditorFrame frame;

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
        Path dataFolder = Folders.data();
        CompletableFuture<Boolean> display = CompletableFuture.supplyAsync(Opening::connect);
        JsonStore<Session> store = Session.storeIn(Folders.settings());
        JsonStore.Loaded<Session> stored = store.load();
        if (!display.join()) {
            stored.notice().ifPresent(System.err::println);
            return false;
        }
        LastResort.install();
        open(files, store, stored, dataFolder, Editor::answerTheSystemsQuit);
        return true;
    }

    static void open(
            List<Path> files,
            JsonStore<Session> store,
            JsonStore.Loaded<Session> stored,
            Path dataFolder,
            Consumer<Editor> then) {
        Opening opening = new Opening();
        SwingUtilities.invokeLater(() -> opening.openWindow(stored.value().orElse(Session.FIRST)));
        Startup startup = Startup.read(files, store, stored, dataFolder);
        try {
            opening.show(new FirstLook(startup, Layer.SKETCH));
            opening.show(new FirstLook(startup));
        } finally {
            SwingUtilities.invokeLater(() -> opening.furnish(startup, then));
        }
    }

    private void openWindow(Session session) {
        session.theme().install();
        frame = EditorFrame.openEmpty(session.window());
    }

    private void show(FirstLook look) {
        CompletableFuture<@Nullable Void> shown = new CompletableFuture<>();
        SwingUtilities.invokeLater(() -> {
            try {
                Objects.requireNonNull(frame).showAtOnce(look.component());
            } finally {
                shown.complete(null);
            }
        });
        // The window and Java's compiler keep two cores busy, so drawing beside them would only hold the window up.
        if (Runtime.getRuntime().availableProcessors() <= 2) {
            shown.join();
        }
    }

    /** Half an editor would take edits that it neither copies nor asks about, so on a fault the window goes. */
    private void furnish(Startup startup, Consumer<Editor> then) {
        EditorFrame window = Objects.requireNonNull(frame);
        Editor editor = null;
        try {
            editor = Editor.furnish(window, startup);
        } finally {
            if (editor == null) {
                window.dispose();
            }
        }
        then.accept(editor);
    }

    private static boolean connect() {
        return Display.isThere() && Toolkit.getDefaultToolkit() != null;
    }
}
