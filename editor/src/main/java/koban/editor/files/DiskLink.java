package koban.editor.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import koban.format.MapFile;
import koban.format.PictureCopies;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.store.MapFolder;
import koban.store.SafeFiles;
import org.jspecify.annotations.Nullable;

/** A document's tie to its file. Only the disk's worker touches it, so saves and checks never cross. */
final class DiskLink {
    /** What became of a file since it was read or saved. */
    sealed interface News {}

    record Unchanged(MapFile file) implements News {}

    /** @param certain false for recovered work that does not say what it began from */
    record Changed(MapFile theirs, boolean certain) implements News {}

    record Unreadable(UnreadableMapException cause) implements News {}

    record Missing() implements News {}

    private @Nullable MapFile source;
    /** The file of recovered work that did not surely begin from it, until the designer has chosen between them. */
    private @Nullable Path disputed;

    private boolean certain = true;
    private @Nullable Object lastStamp;

    DiskLink(@Nullable MapFile source) {
        this.source = source;
    }

    static DiskLink recovered(Path path, @Nullable MapFile file, RecoveredWork.Basis basis) {
        DiskLink link = new DiskLink(file);
        link.disputed = basis == RecoveredWork.Basis.SAME ? null : path;
        link.certain = basis != RecoveredWork.Basis.UNKNOWN;
        return link;
    }

    void adopt(MapFile file) {
        source = file;
        disputed = null;
        certain = true;
    }

    /** Whether the file holds what was last read or saved. */
    boolean isInStep() {
        Path path = path();
        return path != null && onDisk(path) == MapFile.OnDisk.SAME;
    }

    /** Empty, with nothing written, where that would overwrite an outside change. */
    Optional<MapFile.Saved> save(Path target, TileMap map) throws IOException {
        if (target.equals(path()) && onDisk(target) == MapFile.OnDisk.CHANGED) {
            lastStamp = null;
            return Optional.empty();
        }
        return Optional.of(write(target, map));
    }

    /** Saves over an outside change, which is first copied aside. */
    MapFile.Saved overwrite(Path target, TileMap map) throws IOException {
        if (!Files.exists(target)) {
            return write(target, map);
        }
        Path backup = Files.copy(target, SafeFiles.spareName(target, "bak"));
        MapFile.Saved saved = write(target, map);
        String kept = "The other version is kept as " + backup.getFileName() + ".";
        return new MapFile.Saved(
                saved.file(),
                Optional.of(saved.notice().map(said -> said + " " + kept).orElse(kept)));
    }

    private MapFile.Saved write(Path target, TileMap edited) throws IOException {
        TileMap map = PictureCopies.beside(target, edited);
        MapFile.Saved saved = source == null
                ? new MapFile.Saved(MapFile.write(target, map), Optional.empty())
                : source.saveAs(target, map);
        adopt(saved.file());
        lastStamp = null;
        return saved;
    }

    /** Empty while the file's time and size are what they were at the last look. */
    Optional<News> look() {
        Path path = path();
        if (path == null) {
            return Optional.empty();
        }
        Object stamp = MapFolder.stampOf(path);
        if (stamp.equals(lastStamp)) {
            return Optional.empty();
        }
        lastStamp = stamp;
        return Optional.of(
                switch (onDisk(path)) {
                    case SAME -> new Unchanged(Objects.requireNonNull(source));
                    case MISSING -> new Missing();
                    case CHANGED -> reread(path);
                });
    }

    private @Nullable Path path() {
        return source == null ? disputed : source.path();
    }

    private MapFile.OnDisk onDisk(Path path) {
        if (source != null && disputed == null) {
            return source.onDisk();
        }
        return Files.notExists(path) ? MapFile.OnDisk.MISSING : MapFile.OnDisk.CHANGED;
    }

    private News reread(Path path) {
        try {
            return new Changed(MapFile.read(path), certain);
        } catch (UnreadableMapException unreadable) {
            return new Unreadable(unreadable);
        }
    }
}
