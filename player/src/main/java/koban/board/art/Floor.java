package koban.board.art;

import java.util.ArrayList;
import java.util.List;
import koban.map.Look;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** Lays the floor around the corner where four tiles meet, with its shores, banks and verges. */
public final class Floor {
    private static final int SETS = Coast.ALL + 1;
    private static final List<Sprite> EDGES = edges();

    /** A box that is centred on the corner. */
    public interface Box {
        void fill(int rgb);

        /** Fills only where the sprite is. */
        void stencil(Sprite sprite, int rgb);

        void press(Sprite sprite);
    }

    private Floor() {}

    /** The terrains go clockwise from the top left. The highest is laid first, and each lower one is cut into it. */
    public static void lay(Box box, Terrain a, Terrain b, Terrain c, Terrain d, int variant) {
        GroundStyle[] corners = {GroundStyle.of(a), GroundStyle.of(b), GroundStyle.of(c), GroundStyle.of(d)};
        GroundStyle above = null;
        int covered = 0;
        for (GroundStyle layer = highest(corners, covered); layer != null; layer = highest(corners, covered)) {
            if (above == null) {
                box.fill(layer.floor());
            } else {
                box.stencil(edge(Edge.Kind.LOWLAND, covered, variant), layer.floor());
                box.press(edge(between(layer, above), covered, variant));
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
        return EDGES.get((kind.ordinal() * SETS + corners) * Coast.VARIANTS + variant % Coast.VARIANTS);
    }

    private static List<Sprite> edges() {
        List<Sprite> edges = new ArrayList<>();
        for (Edge.Kind kind : Edge.Kind.values()) {
            for (int i = 0; i < SETS * Coast.VARIANTS; i++) {
                edges.add(new Sprite(new Edge(kind, i / Coast.VARIANTS, i % Coast.VARIANTS)));
            }
        }
        return edges;
    }
}
