package koban.board;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import koban.fields.Range;
import koban.geometry.Area;
import koban.store.SafeFiles;

/** A whole scene as a PNG file. It needs no display, and is slow enough to belong off the event thread. */
public final class MapImage {
    private static final Range TILE = new Range(1, 1024);

    private static final int USUAL_SIDE = 4096;
    private static final long MOST_PIXELS = 1L << 28;
    /** Four for the image, and as many again for the file and the map. */
    private static final int BYTES_A_PIXEL = 8;

    private MapImage() {}

    /** The image would not fit in memory. The message names the size that would. */
    public static final class TooLargeException extends IOException {
        private static final long serialVersionUID = 1;

        private TooLargeException(Area map, int tile) {
            super("an image of " + size(map, tile) + " pixels is too large for memory; the most that fits is "
                    + largestTile(map) + " pixels a tile (" + size(map, largestTile(map)) + ")");
        }

        private static String size(Area map, int tile) {
            return (long) map.width() * tile + "x" + (long) map.height() * tile;
        }
    }

    /** The size of tile for someone who has not chosen one: the board's usual size, or less for a large map. */
    public static int usualTile(Area map) {
        return Math.min(Camera.USUAL_TILE, USUAL_SIDE / Math.max(map.width(), map.height()));
    }

    public static int largestTile(Area map) {
        long pixels = Math.min(MOST_PIXELS, Runtime.getRuntime().maxMemory() / BYTES_A_PIXEL);
        return TILE.clamp((long) Math.sqrt((double) pixels / map.width() / map.height()));
    }

    /** Writes the file whole, or leaves what was there. A tile takes at least one pixel. */
    public static void write(Path file, Scene scene, int tile, Set<Layer> layers) throws IOException {
        Area map = scene.area();
        if (tile > largestTile(map)) {
            throw new TooLargeException(map, tile);
        }
        SafeFiles.write(file, png(ViewPixels.of(scene, tile, layers)));
    }

    public static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }
}
