package koban.format.csv;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import koban.format.Imported;
import koban.format.UnreadableMapException;
import koban.format.text.Encoding;
import koban.format.text.InputFiles;
import koban.format.text.Numbers;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.store.SafeFiles;

/** A map as a table with a cell for each tile: its cost, or {@code #} for a wall. */
public final class CostTable {
    private CostTable() {}

    /** Reads a CSV or TSV file, whichever separator it has. */
    public static Imported read(Path file) throws UnreadableMapException {
        try {
            byte[] bytes = InputFiles.read(file);
            return new TableReader(Encoding.of(bytes).decode(bytes), file.toString()).read();
        } catch (IOException e) {
            throw new UnreadableMapException(file, e);
        }
    }

    /** Reads cells copied from a spreadsheet. Every tile is a wall, or a path with its own cost. */
    public static TileMap parse(String text, String name) throws UnreadableMapException {
        return new TableReader(Encoding.unmarked(text), name).read().map();
    }

    /**
     * Writes each tile's cost, with tabs for a {@code .tsv} file and commas for any other.
     *
     * @return sentences that say what the table cannot hold
     */
    public static List<String> write(Path file, TileMap map) throws IOException {
        char separator = file.toString().toLowerCase(Locale.ROOT).endsWith(".tsv") ? '\t' : ',';
        StringBuilder out = new StringBuilder();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                int cost = map.cost(x, y);
                (cost == TileMap.BLOCKED ? out.append('#') : out.append(cost))
                        .append(x == map.width() - 1 ? '\n' : separator);
            }
        }
        SafeFiles.write(file, out.toString().getBytes(StandardCharsets.UTF_8));
        return leftOut(map);
    }

    private static List<String> leftOut(TileMap map) {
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
