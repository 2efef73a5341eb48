package koban.editor;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import koban.editor.controls.Notice;
import koban.editor.edit.NewMaps;
import koban.editor.files.Loaded;
import koban.format.MapFile;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.store.JsonStore;

/**
 * All that the window needs from the disk before it can show.
 *
 * @param placeholder the map that shows where no file does
 */
record Startup(JsonStore<Session> store, Session session, Loaded loaded, TileMap placeholder, Path recoveryFolder) {
    private static final String SAMPLE = "/koban/maps/04-blossom-road.yaml";

    /** With no files given, those of last time open. Slow: not for the event thread. */
    static Startup read(List<Path> given, Path settingsFolder, Path dataFolder) {
        JsonStore<Session> store = Session.storeIn(settingsFolder);
        JsonStore.Loaded<Session> stored = store.load();
        Session session = stored.value().orElse(Session.FIRST);
        List<Path> last =
                Session.paths(session.tabs().stream().map(Session.Tab::file).toList());
        Loaded loaded = Loaded.read(
                given.isEmpty() ? last.stream().filter(Files::exists).toList() : given);
        List<Notice> notices = new ArrayList<>(loaded.notices());
        stored.notice().ifPresent(notice -> notices.add(Notice.of(notice, List.of())));
        TileMap placeholder = loaded.files().isEmpty() ? sample() : NewMaps.usual();
        return new Startup(
                store, session, new Loaded(loaded.files(), notices), placeholder, dataFolder.resolve("recovery"));
    }

    /** The map that is most likely in front when the window shows. */
    TileMap firstShown() {
        List<MapFile> files = loaded.files();
        return files.isEmpty()
                ? placeholder
                : files.get(Math.floorMod(session.front(), files.size())).map();
    }

    private static TileMap sample() {
        try (InputStream in = Objects.requireNonNull(Startup.class.getResourceAsStream(SAMPLE), SAMPLE)) {
            return MapYaml.read(new String(in.readAllBytes(), StandardCharsets.UTF_8), SAMPLE)
                    .withSettings(settings -> settings.next(null));
        } catch (IOException | UnreadableMapException broken) {
            throw new IllegalStateException("the sample map is damaged", broken);
        }
    }
}
