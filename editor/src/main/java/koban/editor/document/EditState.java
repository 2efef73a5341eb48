package koban.editor.document;

import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * A map with what the designer has marked on it: all that one undo step brings back. The marks always lie on the map.
 *
 * @param chosen the tile that the Tile panel shows and a playtest may start from
 */
public record EditState(
        TileMap map, Region selection, @Nullable Pos chosen) {
    public EditState {
        selection = selection.within(map.area());
        chosen = chosen != null && map.area().contains(chosen) ? chosen : null;
    }

    public static EditState of(TileMap map) {
        return new EditState(map, Region.EMPTY, null);
    }

    public EditState withMap(TileMap changed) {
        return new EditState(changed, selection, chosen);
    }

    public EditState selecting(Region tiles) {
        return new EditState(map, tiles, chosen);
    }

    public EditState choosing(@Nullable Pos tile) {
        return new EditState(map, selection, tile);
    }

    /** What a command acts on: the selection, or else the chosen tile. */
    public Region target() {
        return selection.isEmpty() && chosen != null ? Region.of(chosen) : selection;
    }
}
