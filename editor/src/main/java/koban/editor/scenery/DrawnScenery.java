package koban.editor.scenery;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import koban.board.pictures.PictureFile;
import koban.format.Imported;
import koban.format.Problem;
import koban.format.text.InputFiles;
import koban.format.text.Numbers;
import koban.format.tiled.Scenery;
import koban.map.Backdrop;
import koban.map.Settings;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * A Tiled map's art as one picture, at the map's own size of tile where that fits.
 *
 * @param png null where there was nothing to draw
 * @param notes what could not be drawn
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record DrawnScenery(byte @Nullable [] png, List<Problem> notes) {
    private static final int LONGEST_SIDE = PictureFile.LONGEST_SIDE;
    /** Encoding holds the file three times over. */
    private static final int MOST_BYTES = 48 << 20;

    private static final int PIXELS_OF_A_BAND = 4 << 20;

    /** Says that the file has grown past its limit. */
    private static final class TooLong extends RuntimeException {}

    public static DrawnScenery of(Scenery scenery, TileImages images) {
        List<String> said = new ArrayList<>();
        byte[] png = null;
        try {
            png = drawn(scenery, images, said);
        } catch (BandEasel.TooMuchToDraw | OutOfMemoryError e) {
            said.add("the backdrop was left out: the layers are too many or too large to draw; hide some in Tiled");
        }
        List<Problem> notes = new ArrayList<>(images.notes());
        said.forEach(message -> notes.add(new Problem(scenery.file().toString(), message)));
        return new DrawnScenery(png, notes);
    }

    /** Makes it the map's backdrop, named after a file. It stays in memory until the map is saved. */
    public Imported behind(Imported imported, Path namesake) {
        TileMap map = imported.map();
        if (png != null) {
            String name = InputFiles.stem(namesake.toString()).replaceAll("[:\\\\\\p{Cc}]", "-") + "-backdrop.png";
            map = map.with(Settings.BACKDROP, new Backdrop(name))
                    .in(map.folder().with(Map.of(name, png)));
        }
        return new Imported(
                map, Stream.concat(imported.changes().stream(), notes.stream()).toList(), imported.asides());
    }

    private static byte @Nullable [] drawn(Scenery scenery, TileImages images, List<String> said) {
        double fit = Math.min(
                (double) LONGEST_SIDE / scenery.columns() / scenery.tileWidth(),
                (double) LONGEST_SIDE / scenery.rows() / scenery.tileHeight());
        for (double scale = Math.min(1, fit); ; scale /= 2) {
            // Whole pixels to a tile, so that no seams show.
            int tileWidth = Math.max(1, (int) (scenery.tileWidth() * scale + 1e-6));
            int tileHeight = Math.max(1, (int) (scenery.tileHeight() * scale + 1e-6));
            try {
                byte[] png = new Bands(scenery, images, tileWidth, tileHeight).png();
                if (png != null && scale < 1) {
                    said.add("the backdrop was reduced from " + scenery.tileWidth() + " to " + tileWidth
                            + " pixels a tile, to stay within "
                            + (scale == fit
                                    ? Numbers.grouped(LONGEST_SIDE) + " pixels a side"
                                    : (MOST_BYTES >> 20) + " MB"));
                }
                return png;
            } catch (TooLong ignored) {
                // Again at half the size. At a pixel a tile, even noise fits.
            }
        }
    }

    /** Poses as the whole picture before the PNG writer, which asks for it row by row, but holds only one band. */
    private static final class Bands extends BufferedImage {
        private final Scenery scenery;
        private final BufferedImage band;
        private final BandEasel easel;
        private final int height;
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private int top;

        Bands(Scenery scenery, TileImages images, int tileWidth, int tileHeight) {
            super(scenery.columns() * tileWidth, 1, TYPE_INT_ARGB);
            this.scenery = scenery;
            height = scenery.rows() * tileHeight;
            band = new BufferedImage(getWidth(), Math.min(height, PIXELS_OF_A_BAND / getWidth()), TYPE_INT_ARGB);
            top = -band.getHeight();
            easel = new BandEasel(
                    images, band, (double) tileWidth / scenery.tileWidth(), (double) tileHeight / scenery.tileHeight());
        }

        byte @Nullable [] png() {
            if (!scenery.hasPictures(easel)) {
                return null;
            }
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
                ImageIO.write(this, "png", out);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return bytes.toByteArray();
        }

        @Override
        public int getHeight() {
            return height;
        }

        @Override
        public Raster getData(Rectangle row) {
            if (bytes.size() > MOST_BYTES) {
                throw new TooLong();
            }
            if (row.y >= top + band.getHeight()) {
                top = row.y;
                easel.draw(scenery, top);
            }
            return band.getRaster().createChild(0, row.y - top, row.width, 1, 0, row.y, null);
        }
    }
}
