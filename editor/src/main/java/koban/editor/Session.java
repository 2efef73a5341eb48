package koban.editor;

import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import koban.board.theme.Theme;
import koban.editor.canvas.ViewSwitch;
import koban.editor.canvas.Viewpoint;
import koban.editor.panels.SideTabs;
import koban.editor.tools.ToolOptions;
import koban.store.JsonStore;
import org.jspecify.annotations.Nullable;

/**
 * How the window was left. Files are kept as URIs, which spell any name under any language setting.
 *
 * @param front the place in {@code tabs} of the one in front
 */
record Session(
        Theme theme,
        @Nullable Placement window,
        String sideTab,
        List<ViewSwitch> switches,
        ToolOptions options,
        List<Tab> tabs,
        int front,
        List<String> recent) {
    private static final int VERSION = 1;

    static final Session FIRST = new Session(
            Theme.LIGHT, null, SideTabs.MAP, List.of(ViewSwitch.COSTS), ToolOptions.DEFAULT, List.of(), 0, List.of());

    /** The bounds are those of the window when it is not maximized. */
    record Placement(int x, int y, int width, int height, boolean maximized, int sideWidth) {}

    record Tab(String file, @Nullable Viewpoint view) {}

    static JsonStore<Session> storeIn(Path folder) {
        return new JsonStore<>(folder.resolve("editor.json"), Session.class, VERSION);
    }

    static String text(Path file) {
        return file.toUri().toString();
    }

    /** Leaves out what is no file of this system. */
    static List<Path> paths(List<String> texts) {
        return texts.stream().flatMap(text -> path(text).stream()).toList();
    }

    static Optional<Path> path(String text) {
        try {
            return Optional.of(Path.of(URI.create(text)));
        } catch (IllegalArgumentException | FileSystemNotFoundException foreign) {
            return Optional.empty();
        }
    }
}
