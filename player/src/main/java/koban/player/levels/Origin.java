package koban.player.levels;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.map.Settings;
import koban.map.TileMap;
import koban.store.MapFolder;

/**
 * Where a map came from, by which its records are kept.
 *
 * @param name a shipped file's name, a file's absolute path, a {@link MapCode} or a date
 */
public record Origin(Kind kind, String name) {
    /** The constants' names are stored. */
    public enum Kind {
        SHIPPED,
        FILE,
        CODE,
        DAILY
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
                case CODE, DAILY -> MapFolder.NOWHERE;
            };
        } catch (InvalidPathException fromAnotherSystem) {
            return MapFolder.NOWHERE;
        }
    }

    /** Reads or makes the map, so keep it off the event thread. */
    public Level load() throws UnreadableMapException {
        return switch (kind) {
            case SHIPPED -> new Level(this, ShippedMaps.read(name), null);
            case FILE -> new Level(this, MapFile.read(Path.of(name)).map(), null);
            case CODE -> generated(MapCode.parse(name), name);
            case DAILY -> generated(MapCode.daily(LocalDate.parse(name)), "daily map of " + name);
        };
    }

    private Level generated(MapCode code, String label) {
        TileMap map = code.generate();
        String title = map.settings().name() + " (" + label + ")";
        return new Level(this, map.with(Settings.NAME, title), code.seed());
    }
}
