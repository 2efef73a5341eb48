package koban.editor.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import koban.editor.operations.EditRefused;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.store.IoMessages;

/**
 * Makes a small change to each of several map files, to all of them or to none. A map that is open gets it too, and its
 * unsaved work stays unsaved.
 */
public record Amendments(MapFiles files) {
    private record Amended(MapFile before, MapFile.Saved after) {}

    /** {@code done} gets what the saves had to say. A failure that is no fault of Koban's is an {@link EditRefused}. */
    public void make(
            Map<Path, UnaryOperator<TileMap>> changes, Consumer<List<String>> done, Consumer<Exception> failed) {
        Map<Path, DiskLink> links = new HashMap<>();
        for (Path path : changes.keySet()) {
            files.documentAt(path).ifPresent(document -> links.put(path, files.linkOf(document)));
        }
        files.disk()
                .run(
                        () -> write(changes, links),
                        notices -> {
                            changes.forEach((path, change) ->
                                    files.documentAt(path).ifPresent(document -> document.amend(change)));
                            done.accept(notices);
                        },
                        failed);
    }

    private static List<String> write(Map<Path, UnaryOperator<TileMap>> changes, Map<Path, DiskLink> links) {
        List<Amended> amended = new ArrayList<>();
        for (Map.Entry<Path, UnaryOperator<TileMap>> change : changes.entrySet()) {
            try {
                MapFile file = MapFile.read(change.getKey());
                DiskLink link = links.get(change.getKey());
                if (link != null && !link.isInStep()) {
                    throw new IOException("it was changed outside Koban, which its tab asks you to settle first");
                }
                amended.add(new Amended(file, file.save(change.getValue().apply(file.map()))));
            } catch (IOException failure) {
                throw takeBack(amended, change.getKey(), IoMessages.reason(failure));
            } catch (UnreadableMapException unreadable) {
                throw takeBack(
                        amended, change.getKey(), unreadable.problems().get(0).message());
            }
        }
        List<String> notices = new ArrayList<>();
        for (Amended one : amended) {
            DiskLink link = links.get(one.before().path());
            if (link != null) {
                link.adopt(one.after().file());
            }
            one.after().notice().ifPresent(notices::add);
        }
        return notices;
    }

    private static EditRefused takeBack(List<Amended> amended, Path failed, String reason) {
        List<String> stuck = new ArrayList<>();
        for (Amended one : amended) {
            try {
                one.before().save(one.before().map());
            } catch (IOException failure) {
                stuck.add(String.valueOf(one.before().path().getFileName()));
            }
        }
        return new EditRefused("%s cannot be changed: %s. %s"
                .formatted(
                        failed.getFileName(),
                        reason,
                        stuck.isEmpty()
                                ? "Every file is as it was."
                                : String.join(" and ", stuck) + " had been changed, and could not be put back."));
    }
}
