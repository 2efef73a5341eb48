package koban.editor.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files opened or saved most lately, the latest first. */
final class RecentFiles {
    private static final int MOST = 10;

    private final List<Path> paths;

    RecentFiles(List<Path> earlier) {
        paths = new ArrayList<>(earlier);
    }

    List<Path> all() {
        return List.copyOf(paths);
    }

    void add(Path path) {
        paths.remove(path);
        paths.add(0, path);
        paths.subList(Math.min(MOST, paths.size()), paths.size()).clear();
    }
}
