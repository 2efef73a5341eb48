package koban.format.tiled;

import java.nio.file.Path;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/**
 * Where the picture of a tile or an image layer should be.
 *
 * @param first the pixels of a sheet's first tile, or the part of an image that a tile has to itself; empty for all
 * @param index the tile's place in a sheet, in reading order; negative where it has an image to itself
 */
public record TilePicture(Image image, Area first, int spacing, int index) {
    /**
     * An image file.
     *
     * @param path null where it can be no file of this machine
     * @param transparent the RGB colour that stands for nothing
     * @param mention where a file names it, with the name for its message
     */
    public record Image(@Nullable Path path, @Nullable Integer transparent, Problem mention) {
        /** The image of a tileset, a tile or an image layer of this file, if it has one. */
        static @Nullable Image of(Element owner, Path file) {
            Element image = owner.child("image");
            String source = image == null ? owner.get("image", "") : image.get("source", "");
            if (source.isEmpty() && (image == null || image.child("data") == null)) {
                return null;
            }
            Integer colour = image == null ? owner.colour("transparentcolor") : image.colour("trans");
            return new Image(
                    TiledFiles.beside(file, source),
                    colour == null ? null : colour & 0xffffff,
                    (image == null ? owner : image).problem(source));
        }
    }

    /** Past any image, and too small for a sum to overflow. */
    private static final int LARGEST = 1 << 20;

    static TilePicture whole(Image image) {
        return new TilePicture(image, new Area(0, 0, 0, 0), 0, -1);
    }

    static int pixels(Element owner, String attribute, int otherwise) throws UnreadableMapException {
        return Math.max(0, Math.min(LARGEST, owner.whole(attribute, otherwise)));
    }

    /** Its pixels, or none if the image ends before them. As in Tiled, the image's real size settles the columns. */
    public Area partOf(int width, int height) {
        Area all = new Area(0, 0, width, height);
        if (index < 0) {
            return first.isEmpty() ? all : first.intersection(all);
        }
        int stepX = Math.max(1, first.width() + spacing);
        int stepY = Math.max(1, first.height() + spacing);
        int columns = (width - first.x() + spacing) / stepX;
        return columns < 1 || index / columns >= (height - first.y() + spacing) / stepY
                ? new Area(0, 0, 0, 0)
                : first.moved(index % columns * stepX, index / columns * stepY);
    }
}
