package koban.format.csv;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import koban.format.Imported;
import koban.format.UnreadableMapException;
import koban.format.text.EncodedText;
import koban.format.text.InputFiles;
import koban.format.text.Numbers;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;

/** A map as a table with a cell for each tile: its cost, or {@code #} for a wall. */
public final class CostTable {
    private CostTable() {}

    /** Reads a CSV or TSV file, whichever separator it has. */
    public static Imported read(Path file) throws UnreadableMapException {
        try {
            return new TableReader(EncodedText.decode(InputFiles.read(file)).text(), file.toString()).read();
        } catch (IOException e) {
            throw new UnreadableMapException(file, e);
        } catch (OutOfMemoryError e) {
            throw new UnreadableMapException(file, e);
        }
    }

    /** Reads cells copied from a spreadsheet. Every tile is a wall, or a path with its own cost. */
    public static TileMap parse(String text, String name) throws UnreadableMapException {
        return new TableReader(EncodedText.unmarked(text), name).read().map();
    }

    /** Each tile's cost, with tabs for a {@code .tsv} file and commas for any other. */
    public static byte[] bytes(Path file, TileMap map) {
        char separator = file.toString().toLowerCase(Locale.ROOT).endsWith(".tsv") ? '\t' : ',';
        StringBuilder out = new StringBuilder();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                int cost = map.cost(x, y);
                (cost == TileMap.BLOCKED ? out.append('#') : out.append(cost))
                        .append(x == map.width() - 1 ? '\n' : separator);
            }
        }
        return out.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** Sentences that say what a table cannot hold of this map. */
    public static List<String> leftOut(TileMap map) {
        List<String> lost = new ArrayList<>();
        if (hasTerrain(map)) {
            lost.add("the kinds of terrain");
        }
        if (!map.features().isEmpty()) {
            lost.add(Numbers.counted(map.features().size(), "feature"));
        }
        if (!map.start().equals(Pos.ORIGIN)) {
            lost.add("the start");
        }
        if (!map.settings().equals(Settings.named(map.settings().name()))) {
            lost.add("the settings");
        }
        return lost.isEmpty()
                ? List.of()
                : List.of("a table holds only costs and walls; left out: " + String.join(", ", lost));
    }

    private static boolean hasTerrain(TileMap map) {
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                if (map.terrainIndex(x, y) != 0 && map.cost(x, y) != TileMap.BLOCKED) {
                    return true;
                }
            }
        }
        return false;
    }
}
