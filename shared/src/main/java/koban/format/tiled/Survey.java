package koban.format.tiled;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import koban.format.UnreadableMapException;
import koban.format.tiled.LayerData.Patch;
import koban.geometry.Area;

/** Where the layers of a map have tiles, and which. */
final class Survey {
    private static final int MOST_KINDS = 100_000;

    private Survey() {}

    /** The smallest area that holds every filled cell. */
    static Area filledArea(List<TiledLayer> layers, Element map) throws UnreadableMapException {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (Patch patch : patchesOf(layers)) {
            Area area = patch.area();
            for (int i = 0; i < patch.gids().length; i++) {
                if ((patch.gids()[i] & Gids.WITHOUT_FLIPS) != 0) {
                    left = Math.min(left, area.x() + i % area.width());
                    right = Math.max(right, area.x() + i % area.width());
                    top = Math.min(top, area.y() + i / area.width());
                    bottom = Math.max(bottom, area.y() + i / area.width());
                }
            }
        }
        if (left > right) {
            throw map.fault("this infinite map has no tiles, and so no size; paint some in Tiled");
        }
        TiledMap.requireSize(map, "the filled part of this infinite map", right - left + 1L, bottom - top + 1L);
        return new Area(left, top, right - left + 1, bottom - top + 1);
    }

    /** The cells that each tile fills, in the order of the tiles' numbers. */
    static Map<Integer, Integer> countUses(List<TiledLayer> layers, Element map) throws UnreadableMapException {
        Map<Integer, Integer> uses = new HashMap<>();
        for (Patch patch : patchesOf(layers)) {
            int[] gids = patch.gids();
            for (int start = 0, end = 1; start < gids.length; start = end++) {
                while (end < gids.length && gids[end] == gids[start]) {
                    end++;
                }
                uses.merge(gids[start] & Gids.WITHOUT_FLIPS, end - start, Integer::sum);
                if (uses.size() > MOST_KINDS) {
                    throw map.fault("this map uses more different tiles than the limit of 100,000");
                }
            }
        }
        uses.remove(0);
        return new TreeMap<>(uses);
    }

    private static List<Patch> patchesOf(List<TiledLayer> layers) {
        return layers.stream().flatMap(layer -> layer.patches.stream()).toList();
    }
}
