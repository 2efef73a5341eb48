package koban.editor.pictures;

import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import koban.editor.document.Region;
import koban.editor.operations.Paint;
import koban.editor.operations.Selections;
import koban.editor.operations.Terrains;
import koban.geometry.Area;
import koban.map.Backdrop;
import koban.map.Extent;
import koban.map.Limits;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Where a map's grid lies on its backdrop, while the designer fits it. */
final class GridFit {
    final Dimension picture;
    /** The map's edges, in the picture's pixels. */
    final Rectangle2D frame = new Rectangle2D.Double();

    int columns;
    int rows;
    /** Whether all the ground becomes path, which has no tint. */
    boolean clears;

    private final TileMap map;

    /** A map of one terrain has not been painted yet, so it takes the shape of a new backdrop. */
    GridFit(TileMap map, Dimension picture, @Nullable Backdrop old) {
        this.map = map;
        this.picture = picture;
        columns = map.width();
        rows = map.height();
        Extent size = old == null ? new Extent(columns, rows) : old.sizeOn(map.area());
        Extent at = old == null ? Extent.ZERO : old.at();
        double across = picture.width / size.x();
        double down = picture.height / size.y();
        frame.setRect(-at.x() * across, -at.y() * down, columns * across, rows * down);
        if (old == null && Terrains.tilesOf(map, map.terrain(0, 0)).size() == columns * rows) {
            clears = true;
            squareTiles();
            if (lostFeatures() > 0) {
                rows = map.height();
                columns = Limits.SIDE.clamp(Math.round(frame.getWidth() / tileHeight()));
            }
        }
    }

    double tileWidth() {
        return frame.getWidth() / columns;
    }

    double tileHeight() {
        return frame.getHeight() / rows;
    }

    void squareTiles() {
        rows = Limits.SIDE.clamp(Math.round(frame.getHeight() / tileWidth()));
    }

    long lostFeatures() {
        return map.features().stream()
                .filter(placed -> !area().contains(placed.at()))
                .count();
    }

    TileMap applyTo(TileMap now, String path) {
        Extent size = new Extent(picture.width / tileWidth(), picture.height / tileHeight());
        Backdrop backdrop = Backdrop.SIZE.with(
                Backdrop.AT.with(
                        new Backdrop(path), new Extent(-frame.getX() / tileWidth(), -frame.getY() / tileHeight())),
                size.equals(new Extent(columns, rows)) ? null : size);
        TileMap resized = now.reframed(area(), Terrain.PATH).with(Settings.BACKDROP, backdrop);
        return clears ? Selections.filled(resized, Region.of(area()), new Paint.Ground(Terrain.PATH)) : resized;
    }

    private Area area() {
        return new Area(0, 0, columns, rows);
    }
}
