package koban.board;

import java.awt.Rectangle;
import java.util.List;

final class Rectangles {
    private Rectangles() {}

    /** The strips, some perhaps empty, that make up a rectangle but for a hole. */
    static List<Rectangle> around(Rectangle hole, Rectangle outer) {
        Rectangle inner = hole.intersection(outer);
        if (inner.isEmpty()) {
            return List.of(outer);
        }
        int below = inner.y + inner.height;
        int beside = inner.x + inner.width;
        return List.of(
                new Rectangle(outer.x, outer.y, outer.width, inner.y - outer.y),
                new Rectangle(outer.x, below, outer.width, outer.y + outer.height - below),
                new Rectangle(outer.x, inner.y, inner.x - outer.x, inner.height),
                new Rectangle(beside, inner.y, outer.x + outer.width - beside, inner.height));
    }
}
