package koban.editor.menus;

import java.util.List;
import java.util.regex.Pattern;
import koban.editor.document.Region;
import koban.editor.operations.Block;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.format.csv.CostTable;
import koban.map.TileMap;

/** A block as the clipboard holds it: a map file's text, which any editor can show and any Koban can paste. */
final class BlockText {
    private static final String SOURCE = "clipboard";
    private static final String SHAPE_KEY = "x-shape: |";
    private static final char INSIDE = 'x';
    private static final Pattern MAP_KEY = Pattern.compile("(?i)\\b(koban|grid|costs)[\"']?\\s*:");

    private BlockText() {}

    static String write(Block block) {
        StringBuilder text = new StringBuilder(MapYaml.write(block.tiles()));
        if (!block.shape().isRectangle()) {
            text.append(SHAPE_KEY).append('\n');
            for (int y = 0; y < block.tiles().height(); y++) {
                text.append("  ");
                for (int x = 0; x < block.tiles().width(); x++) {
                    text.append(block.shape().contains(x, y) ? INSIDE : '.');
                }
                text.append('\n');
            }
        }
        return text.toString();
    }

    /** Reads map text, or else numbers as a spreadsheet copies them. */
    static Block read(String text) throws UnreadableMapException {
        if (!MAP_KEY.matcher(text).find()) {
            TileMap costs = CostTable.parse(text, SOURCE);
            return new Block(costs, Region.of(costs.area()), true);
        }
        TileMap tiles = MapYaml.read(text, SOURCE);
        List<String> rows = text.lines()
                .dropWhile(line -> !line.stripTrailing().equals(SHAPE_KEY))
                .skip(1)
                .map(String::strip)
                .toList();
        Region shape = Region.where(
                tiles.area(),
                (x, y) -> y >= rows.size()
                        || x >= rows.get(y).length()
                        || rows.get(y).charAt(x) == INSIDE);
        return new Block(tiles, shape, false);
    }
}
