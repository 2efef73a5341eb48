package koban.editor.exchange;

import java.awt.image.BufferedImage;
import koban.map.TileMap;

/** A map's walls in red, at a pixel a tile. The board only darkens them, which does not show on dark art. */
record WallMarks(BufferedImage image, int count) {
    private static final int RED = 0x60ff2038;

    static WallMarks of(TileMap map) {
        BufferedImage image = new BufferedImage(map.width(), map.height(), BufferedImage.TYPE_INT_ARGB);
        int count = 0;
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                if (map.terrain(x, y).blocked()) {
                    image.setRGB(x, y, RED);
                    count++;
                }
            }
        }
        return new WallMarks(image, count);
    }
}
