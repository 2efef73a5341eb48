package koban.editor.document;

import koban.map.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * A map with what the designer has marked on it: all that one undo step brings back. The marks always lie on the map.
 *
 * @param chosen the tile that the Tile panel shows and a playtest may start from
 */
public record Draft(TileMap map, Region selection, @Nullable Pos chosen) {
    public Draft {
        selection = selection.within(map.area());
        chosen = chosen != null && map.area().contains(chosen) ? chosen : null;
    }

    public static Draft of(TileMap map) {
        return new Draft(map, Region.EMPTY, null);
    }

    public Draft withMap(TileMap changed) {
        return new Draft(changed, selection, chosen);
    }

    public Draft selecting(Region tiles) {
        return new Draft(map, tiles, chosen);
    }

    public Draft choosing(@Nullable Pos tile) {
        return new Draft(map, selection, tile);
    }

    /** What a command acts on: the selection, or else the chosen tile. */
    public Region target() {
        return selection.isEmpty() && chosen != null ? Region.of(chosen) : selection;
    }
}
