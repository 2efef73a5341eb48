package koban.format.pack;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipOutputStream;
import koban.format.PackManifest;
import koban.format.text.Words;
import koban.store.MapFolder;
import koban.store.SafeFiles;

/**
 * Gathers files from a campaign's folder and writes them as a pack. Nothing is compressed, because compressors differ
 * between systems and the same files must give the same bytes. A failure's message is its cause, as a clause.
 */
public final class PackWriter implements SafeFiles.Content {
    private static final LocalDateTime ANY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final MapFolder folder;
    private final byte[] manifest;
    private final Map<String, Gathered> files = new LinkedHashMap<>();
    private long bytes;

    private record Gathered(String path, long size, long checksum) {}

    /** The paths are those within the first map's folder. */
    public PackWriter(MapFolder folder, String first) {
        this.folder = folder;
        manifest = PackManifest.bytes(first);
        CRC32 checksum = new CRC32();
        checksum.update(manifest);
        keep(new Gathered(PackManifest.NAME, manifest.length, checksum.getValue()));
    }

    /** A file that has been added before is left at that. */
    public void add(String path) throws IOException {
        EntryNames.require(path);
        if (EntryNames.isLitter(path) || EntryNames.key(path).equals(PackManifest.NAME)) {
            throw EntryNames.refusal(path, "has a meaning of its own in a pack");
        }
        Gathered known = files.get(EntryNames.key(path));
        if (known != null && known.path.equals(path)) {
            return;
        }
        try (CheckedInputStream in = new CheckedInputStream(folder.open(path), new CRC32())) {
            long size = in.transferTo(OutputStream.nullOutputStream());
            Gathered file = new Gathered(path, size, in.getChecksum().getValue());
            if (known == null) {
                keep(file);
            } else if (known.size != size || known.checksum != file.checksum) {
                throw EntryNames.refusal(path, "is the same to Windows and macOS as " + Words.quoted(known.path));
            }
        }
    }

    /** Without the manifest. */
    public int fileCount() {
        return files.size() - 1;
    }

    /** Why no Koban would open the pack, as clauses. */
    public List<String> excess() {
        return Stream.of(
                        files.size() > Archive.MOST_ENTRIES ? Archive.TOO_MANY : "",
                        bytes > Archive.MOST_BYTES ? Archive.TOO_LARGE : "")
                .filter(cause -> !cause.isEmpty())
                .toList();
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Gathered file : files.values()) {
                ZipEntry entry = new ZipEntry(EntryNames.composed(file.path));
                entry.setMethod(ZipEntry.STORED);
                entry.setTimeLocal(ANY_TIME);
                entry.setSize(file.size);
                entry.setCrc(file.checksum);
                zip.putNextEntry(entry);
                try (InputStream in = open(file.path)) {
                    in.transferTo(zip);
                    zip.closeEntry();
                } catch (ZipException e) {
                    throw new IOException(file.path + " changed while it was being packed", e);
                }
            }
        }
    }

    private InputStream open(String path) throws IOException {
        return path.equals(PackManifest.NAME) ? new ByteArrayInputStream(manifest) : folder.open(path);
    }

    private void keep(Gathered file) {
        files.put(EntryNames.key(file.path), file);
        bytes += file.size;
    }
}
