package koban.format.pack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import koban.format.FileKind;
import koban.format.PackManifest;
import koban.format.Problem;
import koban.format.Reading;
import koban.format.UnreadableMapException;
import koban.format.text.EncodedText;
import koban.format.text.Words;
import koban.map.Settings;
import koban.store.Digest;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/** A campaign in one file, read in place. Nothing outside the file can be read through it. All of it may be slow. */
public final class Pack {
    public static final String EXTENSION = "koban";

    /** Tells a map from other YAML in a folder that was zipped by hand. */
    private static final Pattern TILES_KEY = Pattern.compile("(?i)\\b(grid|costs)[\"']? *:");

    /** Every map and picture is read through its pack, which is checked again only once its file has changed. */
    private static final Map<Path, Pack> CHECKED = new ConcurrentHashMap<>();

    private final Path file;
    private final Object stamp;
    private final Archive archive;
    private final String first;
    private volatile @Nullable String identity;

    /** By its name. Windows hides extensions, so a zip that was renamed there may still end in {@code .zip}. */
    public static boolean isNamedLikeOne(String file) {
        return file.matches("(?is).*\\.(" + EXTENSION + "|zip)");
    }

    /** Refuses a pack that is damaged, past a limit, or has a bad name in it. */
    public static Pack open(Path file) throws UnreadableMapException {
        Object stamp = MapFolder.stampOf(file);
        Pack pack = CHECKED.get(file);
        if (pack == null || !pack.stamp.equals(stamp)) {
            try {
                pack = new Pack(file, stamp, Archive.read(file));
            } catch (IOException e) {
                throw new UnreadableMapException(file, e);
            } catch (OutOfMemoryError e) {
                throw new UnreadableMapException(file, e);
            }
            CHECKED.put(file, pack);
        }
        return pack;
    }

    /** Where the pictures of the map at this path are. It costs nothing to make. */
    public static MapFolder folderOf(Path file, String map) {
        return new MapFolder(new Inside(file, MapChain.beside(map, "")));
    }

    private Pack(Path file, Object stamp, Archive archive) throws UnreadableMapException {
        this.file = file;
        this.stamp = stamp;
        this.archive = archive;
        first = archive.has(PackManifest.NAME) ? namedFirst() : unnamedFirst();
    }

    /** The path of the first map. */
    public String first() {
        return first;
    }

    /** The same for every edition: it follows from the first map's name and author. It is stored with a player's records. */
    public String identity() throws UnreadableMapException {
        String known = identity;
        if (known == null) {
            Settings settings = read(first).map().settings();
            known = Digest.ofText(settings.name() + "\n" + settings.author());
            identity = known;
        }
        return known;
    }

    public boolean has(String path) {
        return archive.has(path);
    }

    /** What messages call a file in the pack. */
    public String nameOf(String path) {
        return file + "/" + path;
    }

    public Reading read(String path) throws UnreadableMapException {
        try {
            return Reading.of(bytes(path), nameOf(path), folderOf(file, path));
        } catch (OutOfMemoryError e) {
            throw new UnreadableMapException(file, e);
        }
    }

    /** Hands over each map with its path, in order. */
    public MapChain forEachMap(BiConsumer<String, Reading> reader) {
        return MapChain.follow(first, path -> {
            Reading reading = read(path);
            reader.accept(path, reading);
            return reading.map();
        });
    }

    /** Makes a folder that must not exist yet, and gives the first map's file. A failure leaves nothing behind. */
    public Path unpack(Path folder) throws IOException {
        Unpacking.into(folder, archive.paths(), new MapFolder(archive::open));
        return folder.resolve(archive.spelling(first));
    }

    private byte[] bytes(String path) throws UnreadableMapException {
        try {
            return archive.bytes(path);
        } catch (IOException e) {
            throw new UnreadableMapException(nameOf(path), e);
        }
    }

    private String namedFirst() throws UnreadableMapException {
        String name = nameOf(PackManifest.NAME);
        String named = PackManifest.read(bytes(PackManifest.NAME), name);
        if (!has(named)) {
            throw new UnreadableMapException(
                    new Problem(name, "the first map, " + Words.quoted(named) + ", is not in the pack"));
        }
        return named;
    }

    /** The map that no other names. One that cannot be read may be the first, so it is not passed over. */
    private String unnamedFirst() throws UnreadableMapException {
        List<String> maps = new ArrayList<>();
        Set<String> named = new HashSet<>();
        for (String path : archive.paths()) {
            if (FileKind.of(path).orElse(null) == FileKind.YAML && hasTiles(path)) {
                maps.add(path);
                Optional.ofNullable(read(path).map().settings().next())
                        .map(next -> EntryNames.key(MapChain.beside(path, next)))
                        .filter(next -> !next.equals(EntryNames.key(path)))
                        .ifPresent(named::add);
            }
        }
        List<String> firsts = maps.stream()
                .filter(map -> !named.contains(EntryNames.key(map)))
                .toList();
        if (firsts.size() == 1) {
            return firsts.get(0);
        }
        throw new UnreadableMapException(
                new Problem(file.toString(), maps.isEmpty() ? "the pack holds no map" : doubt(firsts, maps)));
    }

    private boolean hasTiles(String path) throws UnreadableMapException {
        return TILES_KEY.matcher(EncodedText.decode(bytes(path)).text()).find();
    }

    private static String doubt(List<String> firsts, List<String> maps) {
        String why = firsts.isEmpty()
                ? "every map is named by a next"
                : "no next names " + Words.quoted(firsts.get(0)) + " or " + Words.quoted(firsts.get(1));
        return "the first map is in doubt, since " + why + "; add a " + PackManifest.NAME
                + " with a line such as \"first: " + (firsts.isEmpty() ? maps : firsts).get(0)
                + "\", or make the pack with koban pack";
    }

    private record Inside(Path file, String folder) implements MapFolder.Source {
        @Override
        public InputStream open(String path) throws IOException {
            try {
                return Pack.open(file).archive.open(folder + path);
            } catch (UnreadableMapException e) {
                throw new IOException("its pack cannot be read", e);
            }
        }

        @Override
        public Object stamp(String path) {
            return MapFolder.stampOf(file);
        }
    }
}
