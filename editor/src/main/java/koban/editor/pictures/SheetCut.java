package koban.editor.pictures;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.board.MapImage;
import koban.editor.operations.Terrains;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Palette;
import koban.map.Terrain;

/** How a tile sheet is cut, and which of its tiles become terrains. Lengths are in its pixels, and mean what Tiled's do. */
final class SheetCut {
    final BufferedImage pixels;
    /** By column and row, in the order in which they were picked. */
    final Map<Pos, Terrain> picked = new LinkedHashMap<>();

    int width;
    int height;
    int margin;
    int spacing;

    private final String name;

    SheetCut(String name, BufferedImage pixels) {
        this.name = name;
        this.pixels = pixels;
        int side = Math.min(pixels.getWidth(), pixels.getHeight());
        width = Math.min(side, side > 128 && side % 32 == 0 ? 32 : 16);
        height = width;
    }

    /** The whole tiles that it has. */
    Area tiles() {
        return new Area(
                0,
                0,
                Math.max(0, (pixels.getWidth() - margin + spacing) / (width + spacing)),
                Math.max(0, (pixels.getHeight() - margin + spacing) / (height + spacing)));
    }

    Rectangle bounds(Pos tile) {
        return new Rectangle(
                margin + tile.x() * (width + spacing), margin + tile.y() * (height + spacing), width, height);
    }

    Pos tileAt(Point2D pixel) {
        return new Pos((int) Math.floor((pixel.getX() - margin) / (width + spacing)), (int)
                Math.floor((pixel.getY() - margin) / (height + spacing)));
    }

    void pick(Pos tile) {
        picked.computeIfAbsent(tile, fresh -> Terrains.withFreeName(name + " " + number(tile), Palette.DEFAULT));
    }

    /** Writes each picked tile as a picture of its own. */
    List<Terrain> store(Path directory) throws IOException {
        List<Terrain> terrains = new ArrayList<>();
        for (Map.Entry<Pos, Terrain> tile : picked.entrySet()) {
            Rectangle box = bounds(tile.getKey());
            byte[] png = MapImage.png(pixels.getSubimage(box.x, box.y, box.width, box.height));
            String path = PictureImports.store(directory, name + "-" + number(tile.getKey()) + ".png", png);
            terrains.add(Terrain.IMAGE.with(tile.getValue(), List.of(path)));
        }
        return terrains;
    }

    private int number(Pos tile) {
        return tile.y() * tiles().width() + tile.x() + 1;
    }
}
