package koban.player.levels;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import koban.format.MapFile;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.format.pack.MapChain;
import koban.format.pack.Pack;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.store.IoMessages;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/**
 * Where a map came from, by which its records are kept.
 *
 * @param name a shipped file's name, a file's absolute path, a {@link MapCode}, a date, or a pack's identity with a
 *     slash and a path in it
 * @param pack the absolute path of a pack's file. It is no part of the {@link #key}, since a newer edition may lie elsewhere
 */
public record Origin(Kind kind, String name, @Nullable String pack) {
    /** The constants' names are stored. */
    private static final int SEEDS_TRIED = 100;

    public enum Kind {
        SHIPPED,
        FILE,
        CODE,
        DAILY,
        PACK
    }

    public Origin {
        if ((kind == Kind.PACK) != (pack != null)) {
            throw new IllegalArgumentException("a map of a pack, and no other, says where its pack is");
        }
    }

    public Origin(Kind kind, String name) {
        this(kind, name, null);
    }

    /** A map's file, or the first map of a pack, which is read for it. */
    public static Origin opening(Path file) throws UnreadableMapException {
        Origin loose = of(file);
        if (!Pack.isNamedLikeOne(loose.name)) {
            return loose;
        }
        Pack pack = Pack.open(Path.of(loose.name));
        return new Origin(Kind.PACK, pack.identity() + "/" + pack.first(), loose.name);
    }

    public static Origin of(Path file) {
        return new Origin(Kind.FILE, file.toAbsolutePath().normalize().toString());
    }

    public static Origin of(MapCode code) {
        return new Origin(Kind.CODE, code.toString());
    }

    public static Origin daily(LocalDate date) {
        return new Origin(Kind.DAILY, date.toString());
    }

    /** The file that a {@link #key} stands for, if it stands for one. */
    public static Optional<Origin> fileOf(String key) {
        return Optional.of(new Origin(Kind.FILE, key.substring(key.indexOf(':') + 1)))
                .filter(file -> file.key().equals(key));
    }

    public String key() {
        return kind.name().toLowerCase(Locale.ROOT) + ":" + name;
    }

    /** What messages call it. */
    public String label() {
        return pack == null ? name : pack + "/" + pathInPack();
    }

    /** The name of the map's file, without its folder. */
    public String fileName() {
        return new File(name).getName();
    }

    /** The map that this one means by a path. */
    public Origin beside(String path) {
        // Joined as text, because a name that this system refuses must not fail before the player asks for that map.
        return kind == Kind.FILE
                ? new Origin(kind, new File(new File(name).getParentFile(), MapFolder.plain(path)).getPath())
                : new Origin(kind, MapChain.beside(name, path), pack);
    }

    /** Whether both are maps of one pack, in whichever editions. */
    public boolean sharesPackWith(Origin other) {
        return pack != null && other.pack != null && packIdentity().equals(other.packIdentity());
    }

    /** Empty for any other map than a random one. */
    public Optional<MapCode> code() {
        return kind == Kind.CODE ? Optional.of(MapCode.parse(name)) : Optional.empty();
    }

    /** Making a map takes a moment. */
    public boolean madeOnDemand() {
        return kind == Kind.CODE || kind == Kind.DAILY;
    }

    /** Where the map's pictures are, for a saved game that holds the map itself. */
    public MapFolder folder() {
        try {
            return switch (kind) {
                case SHIPPED -> ShippedMaps.folderOf(name);
                case FILE -> MapFolder.around(Path.of(name));
                case PACK -> Pack.folderOf(packFile(), pathInPack());
                case CODE, DAILY -> MapFolder.NOWHERE;
            };
        } catch (InvalidPathException fromAnotherSystem) {
            return MapFolder.NOWHERE;
        }
    }

    /** Reads or makes the map, so keep it off the event thread. */
    public Level load() throws UnreadableMapException {
        try {
            return read();
        } catch (InvalidPathException e) {
            throw new UnreadableMapException(new Problem(label(), "cannot be read: " + IoMessages.reason(e)));
        }
    }

    private Level read() throws UnreadableMapException {
        return switch (kind) {
            case PACK -> new Level(this, openPack().read(pathInPack()).map(), null);
            case SHIPPED -> new Level(this, ShippedMaps.read(name), null);
            case FILE -> new Level(this, MapFile.read(Path.of(name)).map(), null);
            case CODE -> generated(MapCode.parse(name), name);
            case DAILY -> generated(MapCode.daily(LocalDate.parse(name)), "daily map of " + name);
        };
    }

    private Pack openPack() throws UnreadableMapException {
        Pack opened = Pack.open(packFile());
        if (!opened.identity().equals(packIdentity())) {
            throw new UnreadableMapException(new Problem(packFile().toString(), "it now holds another campaign"));
        }
        return opened;
    }

    private Path packFile() {
        return Path.of(Objects.requireNonNull(pack));
    }

    private String packIdentity() {
        return name.split("/", 2)[0];
    }

    private String pathInPack() {
        return name.substring(name.indexOf('/') + 1);
    }

    private Level generated(MapCode code, String label) {
        TileMap map = code.generate();
        String title = map.settings().name() + " (" + label + ")";
        long seed = kind == Kind.DAILY ? seedThatLeavesAChoice(map, code.seed()) : code.seed();
        return new Level(this, map.with(Settings.NAME, title), seed);
    }

    /**
     * A day has one go that counts, which the start's own warmth must not settle. That tells a player nothing: among
     * the mounds that fit this warmth, each is still as likely.
     */
    static long seedThatLeavesAChoice(TileMap map, long first) {
        return LongStream.range(first, first + SEEDS_TRIED)
                .filter(seed -> Engine.start(map, seed).view().mounds().size() > 1)
                .findFirst()
                .orElse(first);
    }
}
