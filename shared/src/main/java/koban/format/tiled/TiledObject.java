package koban.format.tiled;

import java.util.Map;

/**
 * An object of a Tiled map, with what its template and its tile add to it.
 *
 * @param left the edges of the box around it, in tiles
 * @param rectangle whether it fills that box
 */
record TiledObject(
        Element where,
        String type,
        Map<String, String> properties,
        double left,
        double top,
        double right,
        double bottom,
        boolean rectangle) {}
