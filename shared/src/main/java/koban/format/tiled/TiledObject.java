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
     * @param width of the object's box, in pixels
     * @param y by which objects are drawn in order
     * @param box from that box to the map's pixels
     */
    record Shown(TiledTile tile, int gid, double width, double height, double y, double opacity, Affine box) {
        /** From the tile's picture, at this size, to the map's pixels. */
        Affine place(double pictureWidth, double pictureHeight) {
            return tile.fit()
                    .inBox(pictureWidth, pictureHeight, gid, width, height)
                    .then(box);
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
