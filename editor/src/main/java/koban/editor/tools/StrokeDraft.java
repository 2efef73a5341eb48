package koban.editor.tools;

import koban.editor.document.EditState;
import koban.editor.document.Region;
import koban.editor.operations.Paint;
import koban.geometry.Pos;
import koban.map.MapDraft;
import koban.map.TileMap;

/** Puts paint on a copy of the map: mirrored as the options say, and only inside the selection if there is one. */
final class StrokeDraft {
    private final EditState base;
    private final TileMap map;
    private final MapDraft draft;
    private final Paint paint;
    private final ToolOptions options;
    private final boolean needsRoom;

    StrokeDraft(EditState base, Paint paint, ToolOptions options) {
        this.base = base;
        this.map = base.map();
        this.draft = map.draft();
        this.paint = paint;
        this.options = options;
        this.needsRoom = paint instanceof Paint.Place;
    }

    StrokeDraft draw(Region tiles) {
        tiles.within(map.area()).forEach(this::dot);
        return this;
    }

    void dot(int x, int y) {
        int mirroredX = map.width() - 1 - x;
        int mirroredY = map.height() - 1 - y;
        put(x, y);
        if (options.mirrorLeftRight()) {
            put(mirroredX, y);
        }
        if (options.mirrorTopBottom()) {
            put(x, mirroredY);
        }
        if (options.mirrorLeftRight() && options.mirrorTopBottom()) {
            put(mirroredX, mirroredY);
        }
    }

    EditState result() {
        return base.withMap(draft.snapshot());
    }

    private void put(int x, int y) {
        boolean allowed = base.selection().isEmpty()
                ? map.area().contains(x, y)
                : base.selection().contains(x, y);
        if (allowed && (!needsRoom || hasRoom(new Pos(x, y)))) {
            paint.apply(draft, x, y);
        }
    }

    /** Features drawn in bulk keep off walls, the start and one another. */
    private boolean hasRoom(Pos tile) {
        return map.cost(tile) != TileMap.BLOCKED && map.feature(tile) == null && !tile.equals(map.start());
    }
}
