package koban.editor.canvas;

import java.awt.Component;
import java.awt.Point;
import java.util.Map;
import java.util.WeakHashMap;
import koban.board.Camera;
import koban.editor.document.MapDocument;
import koban.geometry.Area;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** Each document's camera. Until the designer pans or zooms, it keeps the whole map in view. */
final class Cameras {
    private final Component view;
    private final Map<MapDocument, Camera> moved = new WeakHashMap<>();
    private final Map<MapDocument, Viewpoint> awaitingLayout = new WeakHashMap<>();

    Cameras(Component view) {
        this.view = view;
    }

    @Nullable
    Viewpoint viewpoint(MapDocument document) {
        if (!moved.containsKey(document)) {
            return awaitingLayout.get(document);
        }
        Camera camera = of(document);
        Pos middle = camera.tileAt(new Point(view.getWidth() / 2, view.getHeight() / 2));
        return new Viewpoint(middle.x(), middle.y(), camera.tileSize());
    }

    void restore(MapDocument document, Viewpoint viewpoint) {
        awaitingLayout.put(document, viewpoint);
    }

    Camera of(MapDocument document) {
        Area area = document.map().area();
        Viewpoint kept = view.getWidth() > 0 ? awaitingLayout.remove(document) : null;
        if (kept != null) {
            set(document, kept.applyTo(Camera.fitting(area, view)));
        }
        Camera camera =
                moved.computeIfPresent(document, (key, old) -> old.over(area).resized(view));
        return camera == null ? Camera.fitting(area, view) : camera;
    }

    void set(MapDocument document, Camera camera) {
        moved.put(document, camera);
    }

    void fit(MapDocument document) {
        moved.remove(document);
    }
}
