package koban.format.tiled;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import koban.format.tiled.LayerData.Patch;
import koban.format.tiled.TiledTile.CellSize;
import koban.geometry.Area;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/**
 * The art of a Tiled map: which picture goes where, in the order in which Tiled draws them. Places are in pixels from the
 * top left corner of the imported map. For one thread at a time.
 */
public final class Scenery {
    /** Has the pixels. */
    public interface Easel {
        /** The picture's part of its image; empty where there is nothing to draw. */
        Area partOf(TilePicture picture);

        /** The place takes the picture's own pixels to the map's, and the tint is ARGB. */
        Stamp stamp(TilePicture picture, Affine place, int tint, double opacity);
    }

    /** A picture that is ready to be drawn any number of times. */
    public interface Stamp {
        void press(double right, double down);
    }

    private static final Stamp NOTHING = (right, down) -> {};

    private final TiledMap tiled;
    private final Area area;
    private final CellSize cell;
    private final List<TiledLayer> layers;
    private final String order;
    private final Map<TiledLayer, List<TiledTile>> tilesByLayer = new HashMap<>();

    Scenery(TiledMap tiled, List<TiledLayer> layers, String order) {
        this.tiled = tiled;
        this.area = tiled.area;
        this.cell = tiled.cell;
        this.layers = layers;
        this.order = order;
    }

    /** The Tiled map's. */
    public Path file() {
        return tiled.file();
    }

    public int columns() {
        return area.width();
    }

    public int rows() {
        return area.height();
    }

    public int tileWidth() {
        return cell.width();
    }

    public int tileHeight() {
        return cell.height();
    }

    /** Whether there is anything to draw, which spares the work on a large map whose images are missing. */
    public boolean hasPictures(Easel easel) {
        boolean any = false;
        for (TiledLayer layer : layers) {
            any |= !partOf(easel, layer.image).isEmpty();
            for (TiledTile tile : tilesOf(layer)) {
                any |= !partOf(easel, tile.picture()).isEmpty();
            }
            for (TiledObject.Shown shown : objectsOf(layer)) {
                any |= !partOf(easel, shown.tile().picture()).isEmpty();
            }
        }
        return any;
    }

    private List<TiledTile> tilesOf(TiledLayer layer) {
        return tilesByLayer.computeIfAbsent(
                layer,
                same -> layer.patches.stream()
                        .flatMapToInt(patch -> IntStream.of(patch.gids()))
                        .map(gid -> gid & Gids.WITHOUT_FLIPS)
                        .filter(gid -> gid != 0)
                        .distinct()
                        .mapToObj(tiled::tile)
                        .toList());
    }

    /** Draws at least what shows between two heights. */
    public void draw(Easel easel, double top, double bottom) {
        for (TiledLayer layer : layers) {
            drawTiles(easel, layer, top, bottom);
            drawObjects(easel, layer);
            if (layer.image != null) {
                drawImage(easel, layer, layer.image, top, bottom);
            }
        }
    }

    private void drawTiles(Easel easel, TiledLayer layer, double top, double bottom) {
        Map<Integer, Stamp> stamps = new HashMap<>();
        double reach = reachOf(easel, layer);
        List<Patch> patches = layer.patches.stream()
                .filter(patch -> (patch.area().bottom() - (double) area.y()) * cell.height() + reach > top
                        && (patch.area().y() - (double) area.y()) * cell.height() - reach < bottom)
                .sorted(Comparator.comparingInt(patch -> patch.area().x() * (order.startsWith("left") ? -1 : 1)))
                .toList();
        int first = Figure.cell(Math.max(-area.height(), (top - reach) / cell.height()));
        int last = Figure.cell(Math.min(2.0 * area.height(), (bottom + reach) / cell.height()));
        for (int i = 0; i <= last - first && !patches.isEmpty(); i++) {
            int y = area.y() + (order.endsWith("up") ? last - i : first + i);
            for (Patch patch : patches) {
                Area cells = patch.area();
                for (int j = 0; j < cells.width() && cells.contains(cells.x(), y); j++) {
                    int x = order.startsWith("left") ? cells.right() - 1 - j : cells.x() + j;
                    int gid = patch.flippedGid(x, y);
                    if (patch.gid(x, y) != 0 && !tiled.features.tookAway(layer, x, y)) {
                        stamps.computeIfAbsent(gid, key -> stampOf(easel, layer, key))
                                .press((x - (double) area.x()) * cell.width(), (y - (double) area.y()) * cell.height());
                    }
                }
            }
        }
    }

    /** How far a layer's tiles may hang out of their cells, and so into the rows that are being drawn. */
    private double reachOf(Easel easel, TiledLayer layer) {
        double reach = 0;
        for (TiledTile tile : tilesOf(layer)) {
            Area part = partOf(easel, tile.picture());
            if (!part.isEmpty()) {
                Affine place = tile.fit().inCell(part.width(), part.height(), 0, cell);
                reach = Math.max(
                        reach, Math.abs(place.y()) + Math.max(place.a() * part.width(), place.d() * part.height()));
            }
        }
        return reach + 2 * cell.height();
    }

    private Stamp stampOf(Easel easel, TiledLayer layer, int flippedGid) {
        TiledTile tile = tiled.tile(flippedGid);
        TilePicture picture = tile.picture();
        Area part = partOf(easel, picture);
        if (picture == null || part.isEmpty()) {
            return NOTHING;
        }
        Pos shift = LayerReader.shiftOf(layer.traits, cell);
        Affine place = tile.fit()
                .inCell(part.width(), part.height(), flippedGid, cell)
                .moved(
                        layer.traits.offsetX() - (double) shift.x() * cell.width(),
                        layer.traits.offsetY() - (double) shift.y() * cell.height());
        return easel.stamp(picture, place, layer.traits.tint(), layer.traits.opacity());
    }

    private List<TiledObject.Shown> objectsOf(TiledLayer layer) {
        boolean asListed = layer.where.get("draworder", "").equals("index");
        return layer.things.stream()
                .filter(thing -> !thing.where().isHidden() && !tiled.features.tookAway(thing))
                .map(TiledObject::shown)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingDouble(shown -> asListed ? 0 : shown.y()))
                .toList();
    }

    private void drawObjects(Easel easel, TiledLayer layer) {
        for (TiledObject.Shown shown : objectsOf(layer)) {
            TilePicture picture = shown.tile().picture();
            Area part = partOf(easel, picture);
            if (picture != null && !part.isEmpty()) {
                Affine place = fromTheCorner(shown.place(part.width(), part.height()));
                easel.stamp(picture, place, layer.traits.tint(), layer.traits.opacity() * shown.opacity())
                        .press(0, 0);
            }
        }
    }

    private void drawImage(Easel easel, TiledLayer layer, TilePicture picture, double top, double bottom) {
        Area part = easel.partOf(picture);
        if (part.isEmpty()) {
            return;
        }
        Affine place = fromTheCorner(Affine.NONE.moved(layer.traits.offsetX(), layer.traits.offsetY()));
        boolean across = layer.where.is("repeatx");
        boolean down = layer.where.is("repeaty");
        double left = across ? place.x() % part.width() - part.width() : place.x();
        double first = down ? top + (place.y() - top) % part.height() - part.height() : place.y();
        double columns = across ? ((double) area.width() * cell.width() - left) / part.width() : 1;
        double rows = down ? (bottom - first) / part.height() : 1;
        Stamp stamp = easel.stamp(picture, Affine.NONE, layer.traits.tint(), layer.traits.opacity());
        for (long row = 0; row < rows; row++) {
            for (long column = 0; column < columns; column++) {
                stamp.press(left + (double) column * part.width(), first + (double) row * part.height());
            }
        }
    }

    private static Area partOf(Easel easel, @Nullable TilePicture picture) {
        return picture == null ? new Area(0, 0, 0, 0) : easel.partOf(picture);
    }

    private Affine fromTheCorner(Affine place) {
        return place.moved(-(double) area.x() * cell.width(), -(double) area.y() * cell.height());
    }
}
