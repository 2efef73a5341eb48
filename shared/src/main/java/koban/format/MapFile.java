package koban.format;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import koban.format.text.EncodedText;
import koban.format.text.InputFiles;
import koban.map.TileMap;
import koban.store.MapFolder;
import koban.store.SafeFiles;

/** A map file as it was last read or saved. It is immutable, and all that touches the disk may be slow. */
public final class MapFile {
    /** How the file on disk compares with this one. */
    public enum OnDisk {
        SAME,
        CHANGED,
        MISSING
    }

    /**
     * The outcome of a save.
     *
     * @param file what to save through next time
     * @param notice a sentence to show the designer, where the typed text could not be kept as it was
     */
    public record Saved(MapFile file, Optional<String> notice) {}

    private final Path path;
    private final FileVersion version;
    /** Every save is spliced into the file as it was opened, so that an edit taken back leaves no trace. */
    private final FileVersion origin;

    private MapFile(Path path, FileVersion version, FileVersion origin) {
        this.path = path;
        this.version = version;
        this.origin = origin;
    }

    /** A file that cannot be opened is unreadable too. */
    public static MapFile read(Path path) throws UnreadableMapException {
        try {
            FileVersion version = FileVersion.read(EncodedText.decode(InputFiles.read(path)), path);
            return new MapFile(path, version, version);
        } catch (IOException e) {
            throw new UnreadableMapException(path, e);
        } catch (OutOfMemoryError e) {
            throw new UnreadableMapException(path, e);
        } catch (UnreadableMapException e) {
            if (FileKind.of(path).orElse(FileKind.YAML) == FileKind.YAML) {
                throw e;
            }
            String mend = "this is not a Koban map; import it with the editor's File menu, or with koban convert";
            throw new UnreadableMapException(new Problem(path.toString(), 1, 1, mend));
        }
    }

    /** Writes the canonical form, in place of whatever the file held. */
    public static MapFile write(Path path, TileMap map) throws IOException {
        FileVersion version = FileVersion.canonical(map, path);
        SafeFiles.write(path, version.bytes());
        return new MapFile(path, version, version);
    }

    /** What {@link #write} would write. */
    public static byte[] canonicalBytes(Path path, TileMap map) throws IOException {
        return FileVersion.canonical(map, path).bytes();
    }

    public Path path() {
        return path;
    }

    public TileMap map() {
        return version.reading().map().in(MapFolder.around(path));
    }

    /** What was doubtful but did not stop the reading. */
    public List<Problem> warnings() {
        return version.reading().warnings();
    }

    public Reading reading() {
        return version.reading().withMap(map());
    }

    /** Compares the bytes, so a file that was only touched is the same. One that cannot be read now may hold anything, so it counts as changed. */
    public OnDisk onDisk() {
        try {
            return SafeFiles.holds(path, version.bytes()) ? OnDisk.SAME : OnDisk.CHANGED;
        } catch (NoSuchFileException e) {
            return OnDisk.MISSING;
        } catch (IOException e) {
            return OnDisk.CHANGED;
        }
    }

    /**
     * Saves over the file, changing only what was edited. It overwrites an outside change, so ask {@link #onDisk}
     * first. On any failure the old file is whole.
     */
    public Saved save(TileMap map) throws IOException {
        return saveAs(path, map);
    }

    /** As {@link #save}, to another file, which gets this one's comments and layout. */
    public Saved saveAs(Path target, TileMap map) throws IOException {
        FileVersion spliced = origin.changedTo(map, target);
        if (spliced == null) {
            return saveAfresh(target, map);
        }
        SafeFiles.write(target, spliced.bytes());
        Optional<String> notice = Optional.ofNullable(spliced.guessed() == null ? version.guessed() : null)
                .map(charset -> target.getFileName() + " is now UTF-8, not " + charset + ".");
        return new Saved(new MapFile(target, spliced, origin), notice);
    }

    private Saved saveAfresh(Path target, TileMap map) throws IOException {
        FileVersion fresh = FileVersion.canonical(map, target);
        String notice = null;
        if (!version.isCanonical()) {
            Path backup = SafeFiles.spareName(target, "bak");
            SafeFiles.write(backup, version.bytes());
            notice = "These changes could not be made in place, so " + target.getFileName()
                    + " was written afresh, without its comments and layout. The file as it was is kept as "
                    + backup.getFileName() + ".";
        }
        SafeFiles.write(target, fresh.bytes());
        return new Saved(new MapFile(target, fresh, origin), Optional.ofNullable(notice));
    }
}
