package koban.editor.operations;

import koban.fields.Relocation;
import koban.geometry.Area;
import koban.geometry.Pos;

/** A flip or a quarter turn. */
public enum Reorientation {
    FLIP_HORIZONTAL("Flip horizontally"),
    FLIP_VERTICAL("Flip vertically"),
    ROTATE_RIGHT("Rotate right"),
    ROTATE_LEFT("Rotate left");

    private final String title;

    Reorientation(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    boolean swapsSides() {
        return this == ROTATE_RIGHT || this == ROTATE_LEFT;
    }

    /** For a whole map or block. */
    Relocation of(Area whole) {
        return new Relocation(whole, tile -> apply(tile, whole.width(), whole.height()), Pos.ORIGIN);
    }

    /** Where a tile of a block of this size, with its corner at the origin, ends up. */
    Pos apply(Pos tile, int width, int height) {
        return switch (this) {
            case FLIP_HORIZONTAL -> new Pos(width - 1 - tile.x(), tile.y());
            case FLIP_VERTICAL -> new Pos(tile.x(), height - 1 - tile.y());
            case ROTATE_RIGHT -> new Pos(height - 1 - tile.y(), tile.x());
            case ROTATE_LEFT -> new Pos(tile.y(), width - 1 - tile.x());
        };
    }
}
