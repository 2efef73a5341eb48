package koban.board.art;

import java.util.Arrays;
import koban.map.Look;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** Lays the floor around the corner where four tiles meet, with its shores, banks and verges. */
public final class Floor {
    private Floor() {}

    /** The terrains go clockwise from the top left. The highest is laid first, and each lower one is cut into it. */
    public static void lay(PixelBuffer canvas, int left, int top, int size, int variant, Terrain... terrains) {
        GroundStyle[] corners = new GroundStyle[terrains.length];
        Arrays.setAll(corners, i -> GroundStyle.of(terrains[i]));
        GroundStyle above = null;
        int covered = 0;
        for (GroundStyle layer = highest(corners, covered); layer != null; layer = highest(corners, covered)) {
            if (above == null) {
                canvas.fill(left, top, size, size, layer.floor());
            } else {
                edge(Edge.Kind.LOWLAND, covered, variant).stamp(size).lay(canvas, left, top, layer.floor());
                canvas.press(edge(between(layer, above), covered, variant), left, top, size);
            }
            for (int i = 0; i < corners.length; i++) {
                covered |= corners[i].compareTo(layer) == 0 ? 1 << i : 0;
            }
            above = layer;
        }
    }

    private static @Nullable GroundStyle highest(GroundStyle[] corners, int covered) {
        GroundStyle highest = null;
        for (int i = 0; i < corners.length; i++) {
            if ((covered & (1 << i)) == 0 && (highest == null || corners[i].compareTo(highest) > 0)) {
                highest = corners[i];
            }
        }
        return highest;
    }

    private static Edge.Kind between(GroundStyle low, GroundStyle high) {
        if (low.look() != Look.WATER) {
            return Edge.Kind.VERGE;
        }
        return high.look() == Look.WATER ? Edge.Kind.SHOAL : Edge.Kind.SHORE;
    }

    private static Sprite edge(Edge.Kind kind, int corners, int variant) {
        return new Sprite(new Edge(kind, corners, variant % Coast.VARIANTS));
    }
}
