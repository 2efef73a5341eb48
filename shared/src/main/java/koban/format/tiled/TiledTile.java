package koban.format.tiled;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a tileset says of one tile.
 *
 * @param width in pixels, as the file has it
 * @param shapes its collision shapes, in its own pixels
 */
record TiledTile(
        String tileset,
        String label,
        String type,
        Map<String, Property> properties,
        Element where,
        int width,
        int height,
        List<Figure> shapes,
        @Nullable TilePicture picture,
        Fit fit) {
    /**
     * How a tileset has its tiles drawn.
     *
     * @param alignment where an object that shows a tile has its position
     */
    record Fit(double offsetX, double offsetY, boolean fillsCell, boolean keepsAspect, String alignment) {
        /** From a picture of this size to the pixels of the cell that holds it, whose bottom left corner it shares. */
        Affine inCell(double width, double height, int gid, CellSize grid) {
            double boxWidth = fillsCell ? grid.width() : width;
            double boxHeight = fillsCell ? grid.height() : height;
            return inBox(width, height, gid, boxWidth, boxHeight).moved(0, grid.height() - boxHeight);
        }

        /** From a picture of this size to a box, flipped as the tile's number says. */
        Affine inBox(double width, double height, int gid, double boxWidth, double boxHeight) {
            double least = Math.min(boxWidth / width, boxHeight / height);
            double scaleX = keepsAspect ? least : boxWidth / width;
            double scaleY = keepsAspect ? least : boxHeight / height;
            Affine centred = Affine.NONE.moved(-width / 2, -height / 2).scaled(scaleX, scaleY);
            boolean transposed = (gid & Gids.TRANSPOSED) != 0;
            // With its sides swapped it still stands on the box's bottom left corner.
            double shift = transposed ? (boxHeight - boxWidth) / 2 : 0;
            return (transposed ? centred.transposed() : centred)
                    .scaled((gid & Gids.MIRRORED) == 0 ? 1 : -1, (gid & Gids.UPSIDE_DOWN) == 0 ? 1 : -1)
                    .moved(boxWidth / 2 + shift + offsetX * scaleX, boxHeight / 2 + shift + offsetY * scaleY);
        }

        /** From an object's box to the pixels around its position. */
        Affine aligned(double boxWidth, double boxHeight) {
            double x =
                    List.of("top", "center", "bottom").contains(alignment) ? 0.5 : alignment.endsWith("right") ? 1 : 0;
            double y =
                    List.of("left", "center", "right").contains(alignment) ? 0.5 : alignment.startsWith("top") ? 0 : 1;
            return Affine.NONE.moved(-x * boxWidth, -y * boxHeight);
        }
    }

    /** The size of the map's cells in pixels. */
    record CellSize(int width, int height) {
        /** From pixels to tiles. */
        Affine toTiles() {
            return Affine.NONE.scaled(1.0 / width, 1.0 / height);
        }
    }
}
