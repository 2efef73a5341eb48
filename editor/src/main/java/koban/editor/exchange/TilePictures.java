package koban.editor.exchange;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.editor.scenery.TileImages;
import koban.format.tiled.TiledMap;

/** Small pictures of a Tiled map's tiles, where their tilesets' images can be read. */
final class TilePictures {
    private static final int MOST_TILES = 5_000;

    private TilePictures() {}

    static Map<TiledMap.Tile, BufferedImage> load(List<TiledMap.Tile> tiles, TileImages images, int size) {
        Map<TiledMap.Tile, BufferedImage> pictures = new HashMap<>();
        for (TiledMap.Tile tile : tiles.subList(0, Math.min(tiles.size(), MOST_TILES))) {
            BufferedImage pixels = tile.picture() == null ? null : images.pixelsOf(tile.picture());
            if (pixels != null) {
                BufferedImage small = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
                Graphics2D g = small.createGraphics();
                g.drawImage(pixels, 0, 0, size, size, null);
                g.dispose();
                pictures.put(tile, small);
            }
        }
        return pictures;
    }
}
