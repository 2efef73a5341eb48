package koban.board;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import koban.geometry.Area;

/** Finds the tiles whose art differs between two scenes. */
final class ChangedTiles {
    private static final int MOST_TILES_COMPARED = 40_000;
    private static final int BLOCK = 8;

    private final Scene scene;
    private final Scene earlier;
    private final List<Area> found = new ArrayList<>();

    private ChangedTiles(Scene scene, Scene earlier) {
        this.scene = scene;
        this.earlier = earlier;
    }

    /** Areas that cover every such tile in view. */
    static List<Area> between(Scene earlier, Scene scene, Area view) {
        List<Area> suspects = scene.suspectsSince(earlier);
        if (suspects == null) {
            return List.of(view);
        }
        List<Area> parts = suspects.stream()
                .map(grown(view)::intersection)
                .filter(part -> !part.isEmpty())
                .toList();
        long tiles = parts.stream().mapToLong(ChangedTiles::size).sum();
        if (tiles > MOST_TILES_COMPARED) {
            return tiles * 4 < size(view)
                    ? parts.stream().map(ChangedTiles::grown).toList()
                    : List.of(view);
        }
        ChangedTiles changes = new ChangedTiles(scene, earlier);
        parts.forEach(changes::compare);
        return changes.found;
    }

    /** Block by block, so that two changes far apart do not take in all that lies between them. */
    private void compare(Area part) {
        for (int top = part.y(); top < part.bottom(); top += BLOCK) {
            for (int left = part.x(); left < part.right(); left += BLOCK) {
                Rectangle changed = differences(new Area(left, top, BLOCK, BLOCK).intersection(part));
                if (!changed.isEmpty()) {
                    found.add(withJoined(changed));
                }
            }
        }
    }

    private Rectangle differences(Area block) {
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int y = block.y(); y < block.bottom(); y++) {
            for (int x = block.x(); x < block.right(); x++) {
                if (!scene.looksSame(earlier, x, y)) {
                    changed.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return changed;
    }

    /** Takes in the neighbours whose walls or bridges the change has altered. */
    private Area withJoined(Rectangle changed) {
        Area near = grown(area(changed)).intersection(scene.area());
        for (int y = near.y(); y < near.bottom(); y++) {
            for (int x = near.x(); x < near.right(); x++) {
                if (Joins.sides(scene, x, y) != Joins.sides(earlier, x, y)
                        || !Objects.equals(Joins.bed(scene, x, y), Joins.bed(earlier, x, y))) {
                    changed.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return area(changed);
    }

    private static long size(Area tiles) {
        return (long) tiles.width() * tiles.height();
    }

    private static Area grown(Area tiles) {
        return new Area(tiles.x() - 1, tiles.y() - 1, tiles.width() + 2, tiles.height() + 2);
    }

    private static Area area(Rectangle tiles) {
        return new Area(tiles.x, tiles.y, tiles.width, tiles.height);
    }
}
