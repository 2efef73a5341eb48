package koban.format.tiled;

import java.util.List;
import java.util.Map;
import koban.format.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * An object of a Tiled map, with what its template and its tile add to it.
 *
 * @param figure in the Tiled map's tiles
 */
record TiledObject(
        Element where,
        String type,
        Map<String, Property> properties,
        Figure figure,
        @Nullable Shown shown) {
    /**
     * The tile that an object shows.
     *
     * @param gid with its flips
     * @param width of the object's box in pixels; 0 for that of its picture
     * @param y by which objects are drawn in order
     * @param position its turn, and its place among the map's pixels
     */
    record Shown(TiledTile tile, int gid, double width, double height, double y, double opacity, Affine position) {
        /** From the tile's picture, at this size, to the map's pixels. */
        Affine place(double pictureWidth, double pictureHeight) {
            double boxWidth = width == 0 ? pictureWidth : width;
            double boxHeight = height == 0 ? pictureHeight : height;
            return tile.fit()
                    .inBox(pictureWidth, pictureHeight, gid, boxWidth, boxHeight)
                    .then(tile.fit().aligned(boxWidth, boxHeight))
                    .then(position);
        }

        /** In the map's tiles. */
        Figure box(TiledTile.CellSize cell) {
            double boxWidth = width == 0 ? tile.width() : width;
            double boxHeight = height == 0 ? tile.height() : height;
            return Figure.box(
                    boxWidth,
                    boxHeight,
                    tile.fit().aligned(boxWidth, boxHeight).then(position).then(cell.toTiles()));
        }

        /** In the map's tiles. */
        List<Figure> shapes(TiledTile.CellSize cell) {
            Affine place = place(tile.width(), tile.height()).then(cell.toTiles());
            return tile.shapes().stream().map(shape -> shape.then(place)).toList();
        }
    }

    String name() {
        return where.get("name", "");
    }

    /** The start of a note, to which the cause is added. */
    String leftOutOf(TiledLayer layer) {
        String which = !type.isEmpty()
                ? " of class " + Words.quoted(type)
                : name().isBlank() ? "" : " named " + Words.quoted(name());
        return "an object" + which + " in the layer \"" + layer.name() + "\" was left out: ";
    }
}
