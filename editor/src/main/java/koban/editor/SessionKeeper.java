package koban.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import koban.board.theme.Theme;
import koban.board.widgets.LastResort;
import koban.editor.canvas.ViewSwitch;
import koban.editor.canvas.Viewpoint;
import koban.editor.controls.SerialWorker;
import koban.editor.document.MapDocument;
import koban.editor.tools.ToolOptions;
import koban.store.JsonStore;
import org.jspecify.annotations.Nullable;

/** Puts the window back as it was left, and writes down how it is now. */
final class SessionKeeper {
    private final EditorWorkbench bench;
    private final JsonStore<Session> store;
    private final SerialWorker worker = new SerialWorker("koban-session");
    private @Nullable Session written;
    private boolean warned;

    SessionKeeper(EditorWorkbench bench, JsonStore<Session> store) {
        this.bench = bench;
        this.store = store;
    }

    /** Call it once the files are open. */
    void restore(Session session) {
        if (session.window() != null) {
            bench.frame.setSideWidth(session.window().sideWidth());
        }
        bench.sideTabs.bringToFront(session.sideTab());
        bench.toolbox.setOptions(session.options());
        for (ViewSwitch which : ViewSwitch.values()) {
            bench.canvas.set(which, session.switches().contains(which));
        }
        for (int i = 0; i < session.tabs().size(); i++) {
            restoreTab(session.tabs().get(i), i == session.front());
        }
    }

    private void restoreTab(Session.Tab tab, boolean front) {
        for (MapDocument document : bench.documents.all()) {
            if (Session.path(tab.file())
                    .filter(path -> path.equals(document.file()))
                    .isPresent()) {
                if (tab.view() != null) {
                    bench.canvas.restore(document, tab.view());
                }
                if (front) {
                    bench.documents.show(document);
                }
            }
        }
    }

    void keep() {
        Supplier<Session> now = snapshot();
        worker.run(
                () -> {
                    Session session = now.get();
                    if (!session.equals(written)) {
                        store.save(session);
                        written = session;
                    }
                    return session;
                },
                session -> {},
                LastResort.unlessIo(this::explain));
    }

    void afterWrites(Runnable then) {
        worker.afterAll(then);
    }

    /** Spelling a path as a URI asks the disk, so that part is left to whoever calls the supplier. */
    private Supplier<Session> snapshot() {
        List<Supplier<Session.Tab>> tabs = new ArrayList<>();
        List<MapDocument> withFiles = new ArrayList<>();
        for (MapDocument document : bench.documents.all()) {
            Path file = document.file();
            Viewpoint view = bench.canvas.viewpoint(document);
            if (file != null) {
                withFiles.add(document);
                tabs.add(() -> new Session.Tab(Session.text(file), view));
            }
        }
        int front = Math.max(0, withFiles.indexOf(bench.document()));
        Theme theme = Theme.current();
        Session.Placement placement = bench.frame.placement();
        String sideTab = bench.sideTabs.front();
        List<ViewSwitch> switches =
                Arrays.stream(ViewSwitch.values()).filter(bench.canvas::isOn).toList();
        ToolOptions options = bench.toolbox.options();
        List<Path> recent = bench.files.recent();
        return () -> new Session(
                theme,
                placement,
                sideTab,
                switches,
                options,
                tabs.stream().map(Supplier::get).toList(),
                front,
                recent.stream().map(Session::text).toList());
    }

    private void explain(String why) {
        if (!warned) {
            warned = true;
            bench.warn("The window's layout and recent files cannot be kept: " + why + ".", List.of());
        }
    }
}
