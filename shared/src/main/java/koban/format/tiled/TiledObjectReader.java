package koban.format.tiled;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import koban.format.UnreadableMapException;

/** Reads the objects of a Tiled map. */
final class TiledObjectReader {
    private final Path file;
    private final TiledFiles files;
    private final Tilesets tilesets;
    private final Map<Path, Tilesets> templateTilesets = new HashMap<>();
    private final Project project;
    private final TiledTile.CellSize cell;

    TiledObjectReader(Path file, TiledFiles files, Tilesets tilesets, Project project, TiledTile.CellSize cell) {
        this.file = file;
        this.files = files;
        this.tilesets = tilesets;
        this.project = project;
        this.cell = cell;
    }

    /** The offset is its layer's, in pixels. */
    TiledObject read(Element object, double offsetX, double offsetY) throws UnreadableMapException {
        Tilesets source = applyTemplate(object);
        int gid = (int) (long) object.number("gid", 0);
        if ((gid & Gids.WITHOUT_FLIPS) == 0) {
            Figure figure =
                    Figure.of(object).then(Affine.NONE.moved(offsetX, offsetY).then(cell.toTiles()));
            return new TiledObject(object, object.type(), project.properties(object, Map.of()), figure, null);
        }
        TiledTile tile = source.tile(gid & Gids.WITHOUT_FLIPS);
        TiledObject.Shown shown = new TiledObject.Shown(
                tile,
                gid,
                object.number("width", 0),
                object.number("height", 0),
                object.number("y", 0),
                object.number("opacity", 1),
                Figure.placeOf(object).moved(offsetX, offsetY));
        return new TiledObject(
                object,
                object.type().isEmpty() ? tile.type() : object.type(),
                project.properties(object, tile.properties()),
                shown.box(cell),
                shown);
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
            theirs = new Tilesets(template.orElseThrow().root(), path, files, project, cell);
            templateTilesets.put(path, theirs);
        }
        return hasOwnTile ? tilesets : theirs;
    }
}
