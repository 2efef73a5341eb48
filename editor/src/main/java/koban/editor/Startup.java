package koban.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import koban.board.theme.Theme;
import koban.editor.controls.Notice;
import koban.editor.files.LoadedFiles;
import koban.editor.operations.NewMaps;
import koban.format.FileKind;
import koban.format.pack.Pack;
import koban.map.TileMap;
import koban.store.JsonStore;

/**
 * All that the window needs from the disk.
 *
 * @param imports the given files that are packs or come from other tools, which the window imports once it is up
 * @param placeholder the map that shows where no file does
 */
record Startup(
        JsonStore<Session> store,
        Session session,
        LoadedFiles loaded,
        List<Path> imports,
        TileMap placeholder,
        Path recoveryFolder) {

    /**
     * With no files given, those of last time open. Slow: not for the event thread.
     *
     * @param themeKnown is told the theme before the maps are read
     */
    static Startup read(List<Path> given, Path settingsFolder, Path dataFolder, Consumer<Theme> themeKnown) {
        JsonStore<Session> store = Session.storeIn(settingsFolder);
        JsonStore.Loaded<Session> stored = store.load();
        Session session = stored.value().orElse(Session.FIRST);
        themeKnown.accept(session.theme());
        List<Path> last =
                Session.paths(session.tabs().stream().map(Session.Tab::file).toList());
        List<Path> imports = given.stream()
                .filter(Startup::isForeign)
                .map(Path::toAbsolutePath)
                .toList();
        LoadedFiles loaded = LoadedFiles.read(
                given.isEmpty()
                        ? last.stream().filter(Files::exists).toList()
                        : given.stream().filter(path -> !isForeign(path)).toList());
        List<Notice> notices = new ArrayList<>(loaded.notices());
        stored.notice().ifPresent(notice -> notices.add(Notice.of(notice, List.of())));
        TileMap placeholder = loaded.files().isEmpty() ? NewMaps.sample() : NewMaps.usual();
        return new Startup(
                store,
                session,
                new LoadedFiles(loaded.files(), notices),
                imports,
                placeholder,
                dataFolder.resolve("recovery"));
    }

    private static boolean isForeign(Path file) {
        return FileKind.of(file).orElse(FileKind.YAML) != FileKind.YAML || Pack.isNamedLikeOne(file.toString());
    }
}
