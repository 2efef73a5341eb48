package koban.editor.exchange;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import koban.format.tiled.TiledMap;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/** Cuts small pictures of a Tiled map's tiles from its tilesets' images, where those can be read. */
final class TilePictures {
    private static final long MOST_PIXELS = 4096L * 4096;
    private static final int MOST_TILES = 5_000;

    private TilePictures() {}

    static Map<TiledMap.Tile, BufferedImage> load(List<TiledMap.Tile> tiles, int size) {
        Map<Path, Map<TiledMap.Tile, TiledMap.Picture>> byImage = new HashMap<>();
        for (TiledMap.Tile tile : tiles.subList(0, Math.min(tiles.size(), MOST_TILES))) {
            TiledMap.Picture picture = tile.picture();
            if (picture != null) {
                byImage.computeIfAbsent(picture.image(), path -> new HashMap<>())
                        .put(tile, picture);
            }
        }
        Map<TiledMap.Tile, BufferedImage> pictures = new HashMap<>();
        byImage.forEach((path, wanted) -> {
            BufferedImage image = read(path);
            if (image != null) {
                wanted.forEach((tile, picture) -> pictures.put(tile, cut(image, picture.part(), size)));
            }
        });
        return pictures;
    }

    private static BufferedImage cut(BufferedImage image, @Nullable Area part, int size) {
        Area from = part == null ? new Area(0, 0, image.getWidth(), image.getHeight()) : part;
        BufferedImage small = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = small.createGraphics();
        g.drawImage(image, 0, 0, size, size, from.x(), from.y(), from.right(), from.bottom(), null);
        g.dispose();
        return small;
    }

    /** An import needs no images, so one that is missing, broken or huge is simply not shown. */
    private static @Nullable BufferedImage read(Path path) {
        if (!Files.isRegularFile(path)) {
            return null;
        }
        try (ImageInputStream in = new FileImageInputStream(path.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return null;
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                return (long) reader.getWidth(0) * reader.getHeight(0) > MOST_PIXELS ? null : reader.read(0);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            return null;
        }
    }
}
