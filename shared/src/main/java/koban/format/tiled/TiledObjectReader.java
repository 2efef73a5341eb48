package koban.format.tiled;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import koban.format.UnreadableMapException;

/** Reads the objects of a Tiled map. */
final class TiledObjectReader {
    private static final List<String> OTHER_SHAPES =
            List.of("ellipse", "capsule", "point", "polygon", "polyline", "text");

    private final Path file;
    private final TiledFiles files;
    private final Tilesets tilesets;
    private final Map<Path, Tilesets> templateTilesets = new HashMap<>();
    private final double tileWidth;
    private final double tileHeight;

    TiledObjectReader(Element map, Path file, TiledFiles files, Tilesets tilesets) throws UnreadableMapException {
        this.file = file;
        this.files = files;
        this.tilesets = tilesets;
        this.tileWidth = Math.max(1, map.number("tilewidth", 1));
        this.tileHeight = Math.max(1, map.number("tileheight", 1));
    }

    /** Whether an offset in pixels moves a tile layer onto other cells. */
    boolean isShift(double offsetX, double offsetY) {
        return Math.abs(offsetX) > tileWidth / 2 || Math.abs(offsetY) > tileHeight / 2;
    }

    /** The offset is its layer's, in pixels. */
    TiledObject read(Element object, double offsetX, double offsetY) throws UnreadableMapException {
        Tilesets source = applyTemplate(object);
        int gid = (int) (long) object.number("gid", 0) & Gids.WITHOUT_FLIPS;
        Tilesets.Facts tile = gid == 0 ? null : source.facts(gid);
        Map<String, String> properties = new LinkedHashMap<>(tile == null ? Map.of() : tile.properties());
        properties.putAll(object.properties());

        double width = object.number("width", tile == null ? 0 : tileWidth);
        double height = object.number("height", tile == null ? 0 : tileHeight);
        String alignment = tile == null ? "topleft" : tile.alignment();
        double rotation = object.number("rotation", 0);
        double cos = Math.cos(Math.toRadians(rotation));
        double sin = Math.sin(Math.toRadians(rotation));
        double toMiddleX = width * (0.5 - anchorX(alignment));
        double toMiddleY = height * (0.5 - anchorY(alignment));
        double middleX = object.number("x", 0) + offsetX + toMiddleX * cos - toMiddleY * sin;
        double middleY = object.number("y", 0) + offsetY + toMiddleX * sin + toMiddleY * cos;
        double halfWidth = (Math.abs(width * cos) + Math.abs(height * sin)) / 2;
        double halfHeight = (Math.abs(width * sin) + Math.abs(height * cos)) / 2;
        return new TiledObject(
                object,
                object.type().isEmpty() && tile != null ? tile.type() : object.type(),
                properties,
                (middleX - halfWidth) / tileWidth,
                (middleY - halfHeight) / tileHeight,
                (middleX + halfWidth) / tileWidth,
                (middleY + halfHeight) / tileHeight,
                rotation % 90 == 0
                        && OTHER_SHAPES.stream().noneMatch(shape -> object.is(shape) || object.child(shape) != null));
    }

    /** Gives the tilesets that the object's tile number refers to, since a template has its own. */
    private Tilesets applyTemplate(Element object) throws UnreadableMapException {
        String source = object.get("template", "");
        Optional<TiledFiles.Linked> template =
                source.isEmpty() ? Optional.empty() : files.open(file, object, source, "template");
        Element model = template.map(linked -> linked.root().child("object")).orElse(null);
        if (model == null) {
            return tilesets;
        }
        boolean hasOwnTile = object.number("gid", 0) != 0;
        object.inherit(model);
        Path path = template.orElseThrow().path();
        Tilesets theirs = templateTilesets.get(path);
        if (theirs == null) {
            theirs = new Tilesets(template.orElseThrow().root(), path, files);
            templateTilesets.put(path, theirs);
        }
        return hasOwnTile ? tilesets : theirs;
    }

    private static double anchorX(String alignment) {
        return List.of("top", "center", "bottom").contains(alignment) ? 0.5 : alignment.endsWith("right") ? 1 : 0;
    }

    private static double anchorY(String alignment) {
        return List.of("left", "center", "right").contains(alignment) ? 0.5 : alignment.startsWith("top") ? 0 : 1;
    }
}
