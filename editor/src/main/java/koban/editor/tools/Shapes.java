package koban.editor.tools;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import koban.editor.document.Region;
import koban.editor.document.Region.TileTest;
import koban.geometry.Area;
import koban.geometry.Pos;

/** Shapes on the grid. Their tiles always join side to side, as the avatar walks, so a drawn road has no gaps. */
final class Shapes {
    private Shapes() {}

    /** The tiles from one end to the other, both included. */
    static List<Pos> line(Pos from, Pos to) {
        long across = Math.abs(to.x() - from.x());
        long down = Math.abs(to.y() - from.y());
        int stepX = Integer.signum(to.x() - from.x());
        int stepY = Integer.signum(to.y() - from.y());
        List<Pos> tiles = new ArrayList<>(List.of(from));
        int x = 0;
        int y = 0;
        while (x < across || y < down) {
            if ((2L * x + 1) * down <= (2L * y + 1) * across && x < across) {
                x++;
            } else {
                y++;
            }
            tiles.add(from.plus(x * stepX, y * stepY));
        }
        return tiles;
    }

    /** A round brush tip about the origin. */
    static Region tip(int size) {
        int corner = -(size - 1) / 2;
        return ellipse(new Area(corner, corner, size, size));
    }

    static Region ellipse(Area box) {
        long width = box.width();
        long height = box.height();
        return Region.where(box, (x, y) -> {
            // Doubled offsets from the centre stay whole. The middle rows and columns always reach the box.
            long dx = Math.abs(2L * (x - box.x()) + 1 - width);
            long dy = Math.abs(2L * (y - box.y()) + 1 - height);
            return dx <= 1 || dy <= 1 || square(dx * height) + square(dy * width) <= square(width * height);
        });
    }

    private static long square(long value) {
        return value * value;
    }

    /** The tiles of a shape that touch the outside, by a side or a corner. */
    static Region outline(Region shape) {
        return Region.where(shape.bounds(), (x, y) -> shape.contains(x, y) && !surrounded(shape, x, y));
    }

    private static boolean surrounded(Region shape, int x, int y) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if (!shape.contains(x + dx, y + dy)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The tiles of an area that pass a test and join the seed side to side. */
    static Region flood(Area area, Pos seed, TileTest member) {
        BitSet found = new BitSet(area.width() * area.height());
        // Each entry is a run of tiles, one row high, that touches what was found and is yet to be looked at.
        Deque<Area> runs = new ArrayDeque<>(List.of(Area.spanning(seed, seed)));
        while (!runs.isEmpty()) {
            Area run = runs.pop().intersection(area);
            int y = run.y();
            int row = (y - area.y()) * area.width() - area.x();
            int x = run.isEmpty() ? run.right() : run.x();
            while (x < run.right()) {
                if (found.get(row + x) || !member.test(x, y)) {
                    x++;
                    continue;
                }
                Area span = widened(area, x, y, member);
                found.set(row + span.x(), row + span.right());
                runs.push(span.moved(0, -1));
                runs.push(span.moved(0, 1));
                x = span.right();
            }
        }
        return Region.of(area, found);
    }

    /** The whole run of members that a member is part of. */
    private static Area widened(Area area, int x, int y, TileTest member) {
        int left = x;
        int right = x + 1;
        while (left > area.x() && member.test(left - 1, y)) {
            left--;
        }
        while (right < area.right() && member.test(right, y)) {
            right++;
        }
        return new Area(left, y, right - left, 1);
    }
}
