package koban.format.pack;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import koban.format.text.InputFiles;
import koban.format.text.Words;
import koban.store.MapFolder;

/**
 * A zip whose every entry has been read through once and found whole and within the limits. It keeps no file open, so
 * a newer edition can take the file's place. A failure's message is its cause, as a clause.
 */
final class Archive {
    static final int MOST_ENTRIES = 2000;
    static final long MOST_BYTES = 256L << 20;
    static final String TOO_MANY = "it holds more than the limit of 2,000 entries";
    static final String TOO_LARGE = "it holds more than the limit of 256 MB unpacked";

    /** Room for the headers of as many entries as a pack may hold. */
    private static final long MOST_OVERHEAD = 8L << 20;

    private final Path file;
    private final Charset names;
    private final Map<String, Member> members = new TreeMap<>();

    /** A file by its plain path in the pack, and by the name that the zip has for it. */
    private record Member(String path, String entry, long size) {}

    static Archive read(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new IOException(attributes.isDirectory() ? "it is a folder, not a file" : "it is not a file");
        }
        if (attributes.size() > MOST_BYTES + MOST_OVERHEAD) {
            throw new IOException(TOO_LARGE);
        }
        try {
            return new Archive(file, StandardCharsets.UTF_8);
        } catch (ZipException | EOFException | IllegalArgumentException notUtf8) {
            try {
                // The zip format's own default, which Windows Explorer writes.
                return new Archive(file, Charset.forName("IBM437"));
            } catch (ZipException | EOFException | IllegalArgumentException e) {
                throw new IOException("it is not a zip file, or it is cut short or locked with a password", e);
            }
        }
    }

    private Archive(Path file, Charset names) throws IOException {
        this.file = file;
        this.names = names;
        try (ZipFile zip = new ZipFile(file.toFile(), names)) {
            if (zip.size() > MOST_ENTRIES) {
                throw new IOException(TOO_MANY);
            }
            List<? extends ZipEntry> entries = zip.stream().toList();
            index(entries);
            if (entries.stream().mapToDouble(ZipEntry::getSize).sum() > MOST_BYTES) {
                throw new IOException(TOO_LARGE);
            }
            long room = MOST_BYTES;
            for (ZipEntry entry : entries) {
                room -= measure(zip, entry, room);
            }
        }
    }

    /** The plain paths of the files, by name. */
    List<String> paths() {
        return members.values().stream().map(Member::path).toList();
    }

    boolean has(String path) {
        return members.containsKey(EntryNames.key(path));
    }

    /** A path as the pack has it, which may differ in case from what names it. */
    String spelling(String path) throws IOException {
        return member(path).path;
    }

    /** For a map or the manifest. */
    byte[] bytes(String path) throws IOException {
        long size = member(path).size;
        if (size > InputFiles.MOST_BYTES) {
            throw new IOException(InputFiles.TOO_LARGE);
        }
        try (InputStream in = open(path)) {
            return in.readNBytes((int) size);
        }
    }

    InputStream open(String path) throws IOException {
        Member member = member(path);
        ZipFile zip = new ZipFile(file.toFile(), names);
        ZipEntry entry = zip.getEntry(member.entry);
        if (entry == null || entry.getSize() != member.size) {
            zip.close();
            throw new IOException("the pack changed while it was being read");
        }
        return new FilterInputStream(zip.getInputStream(entry)) {
            @Override
            public void close() throws IOException {
                zip.close();
            }
        };
    }

    private Member member(String path) throws IOException {
        Member member = members.get(EntryNames.key(path));
        if (member == null) {
            throw new NoSuchFileException(path, null, "the pack holds no such file");
        }
        return member;
    }

    private void index(List<? extends ZipEntry> entries) throws IOException {
        List<Member> files = new ArrayList<>();
        for (ZipEntry entry : entries) {
            String name = entry.getName();
            EntryNames.require(name);
            String path = EntryNames.composed(MapFolder.plain(name));
            if (!entry.isDirectory() && !name.endsWith("\\") && !path.isEmpty() && !EntryNames.isLitter(name)) {
                files.add(new Member(path, name, entry.getSize()));
            }
        }
        int top = topFolder(files).length();
        for (Member whole : files) {
            Member member = new Member(whole.path.substring(top), whole.entry, whole.size);
            if (members.putIfAbsent(EntryNames.key(member.path), member) != null) {
                throw EntryNames.refusal(member.path, "is in it twice");
            }
        }
    }

    /** The folder that was zipped by hand, with its slash; otherwise empty. */
    private static String topFolder(List<Member> files) {
        List<String> tops = files.stream()
                .map(member -> member.path.substring(0, member.path.indexOf('/') + 1))
                .distinct()
                .toList();
        return tops.size() == 1 ? tops.get(0) : "";
    }

    /** The size that an entry claims is not trusted. */
    private static long measure(ZipFile zip, ZipEntry entry, long room) throws IOException {
        byte[] block = new byte[1 << 14];
        long size = 0;
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            for (int count = in.read(block); count >= 0; count = in.read(block)) {
                size += count;
                if (size > room) {
                    throw new IOException(TOO_LARGE);
                }
            }
            if (size != entry.getSize() || in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException();
            }
            return size;
        } catch (ZipException | EOFException e) {
            throw new IOException("its entry " + Words.quoted(entry.getName()) + " is damaged", e);
        }
    }
}
