package koban.editor.exchange;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javax.swing.table.AbstractTableModel;
import koban.format.Imported;
import koban.format.text.Numbers;
import koban.format.tiled.TiledLayer;
import koban.format.tiled.TiledMap;
import koban.geometry.Pos;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** The terrains that the designer has given to a Tiled map's layers and tiles, as a row for each. */
final class TerrainChoices extends AbstractTableModel {
    static final int TERRAIN_COLUMN = 2;

    private static final List<String> COLUMNS = List.of("Layer or tile", "Holds", "Becomes");

    private final TiledMap tiled;
    private final List<TiledLayer> layers;
    private final List<TiledMap.Tile> tiles;
    private final Map<TiledLayer, Terrain> byLayer;
    private final Map<TiledMap.Tile, Terrain> byTile = new HashMap<>();

    TerrainChoices(TiledMap tiled) {
        this.tiled = tiled;
        this.layers = tiled.layers();
        // The commonest first, since those decide how the map looks.
        this.tiles = tiled.tiles().stream()
                .sorted(Comparator.comparingInt(TiledMap.Tile::uses).reversed())
                .toList();
        this.byLayer = tiled.usualLayerTerrains();
    }

    /** Null for a layer's row. */
    TiledMap.@Nullable Tile tile(int row) {
        return row < layers.size() ? null : tiles.get(row - layers.size());
    }

    /** The row of the tile that shows at a place of the map. */
    OptionalInt rowOf(Pos at) {
        int gid = tiled.gidOn(at);
        return IntStream.range(0, tiles.size())
                .filter(index -> tiles.get(index).gid() == gid)
                .map(index -> layers.size() + index)
                .findFirst();
    }

    /** Null where the file decides. */
    @Nullable
    Terrain terrain(int row) {
        return row < layers.size() ? byLayer.get(layers.get(row)) : byTile.get(tile(row));
    }

    /** The choice, or else what the file says of a tile. */
    @Nullable
    Terrain outcome(int row) {
        TiledMap.Tile tile = tile(row);
        return tile == null ? terrain(row) : byTile.getOrDefault(tile, tile.terrain());
    }

    void choose(int[] rows, @Nullable Terrain terrain) {
        for (int row : rows) {
            TiledMap.Tile tile = tile(row);
            if (tile == null) {
                byLayer.compute(layers.get(row), (layer, old) -> terrain);
            } else {
                byTile.compute(tile, (same, old) -> terrain);
            }
        }
        fireTableRowsUpdated(0, getRowCount() - 1);
    }

    /** The import as it is chosen now, to run on another thread. */
    Callable<Imported> conversion() {
        Map<TiledLayer, Terrain> ofLayers = Map.copyOf(byLayer);
        Map<TiledMap.Tile, Terrain> ofTiles = Map.copyOf(byTile);
        return () -> tiled.toMap(ofLayers, ofTiles);
    }

    @Override
    public int getRowCount() {
        return layers.size() + tiles.size();
    }

    @Override
    public int getColumnCount() {
        return COLUMNS.size();
    }

    @Override
    public String getColumnName(int column) {
        return COLUMNS.get(column);
    }

    @Override
    public String getValueAt(int row, int column) {
        TiledMap.Tile tile = tile(row);
        if (column == TERRAIN_COLUMN) {
            Terrain terrain = outcome(row);
            return terrain == null ? "" : terrain.name();
        }
        if (tile == null) {
            TiledLayer layer = layers.get(row);
            return column == 0 ? layer.name() : layer.holdsObjects() ? "objects" : "tiles";
        }
        return column == 0 ? tile.label() : Numbers.counted(tile.uses(), "cell");
    }
}
