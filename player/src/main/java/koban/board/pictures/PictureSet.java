package koban.board.pictures;

import java.awt.EventQueue;
import java.util.List;
import koban.map.Backdrop;
import koban.map.TileMap;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/**
 * The files of a map's pictures. It costs nothing to make.
 *
 * @param paths in the order in which they count against the map's limit
 */
public record PictureSet(
        MapFolder folder, List<String> paths, @Nullable String backdrop) {
    public static final PictureSet NONE = new PictureSet(MapFolder.NOWHERE, List.of(), null);

    public static PictureSet of(TileMap map) {
        Backdrop backdrop = map.settings().backdrop();
        return new PictureSet(map.folder(), List.copyOf(map.pictures()), backdrop == null ? null : backdrop.image());
    }

    /**
     * On the event thread, those that are decoded so far; every window is repainted when the others are. Any other thread
     * waits for all of them, as their files now are.
     */
    public Pictures pictures() {
        if (paths.isEmpty()) {
            return Pictures.NONE;
        }
        return EventQueue.isDispatchThread() ? PictureCache.soFar(this) : PictureCache.waitFor(this);
    }
}
