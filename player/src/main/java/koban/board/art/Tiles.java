package koban.board.art;

import koban.board.pictures.OwnPicture;
import koban.map.Feature;
import koban.map.LandmarkLook;
import koban.map.Look;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** The pieces from which the board's ground is laid. Any number that is not negative picks a variant. */
public final class Tiles {
    public static final int NORTH = 1;
    public static final int EAST = 2;
    public static final int SOUTH = 4;
    public static final int WEST = 8;
    public static final int SOUTH_EAST = 16;
    public static final int SOUTH_WEST = 32;

    private static final int SMALL_TILE = 44;
    private static final Sprite BRIDGE_ACROSS = new Sprite("scenery/bridge-across");
    private static final Sprite BRIDGE_ALONG = new Sprite("scenery/bridge-along");

    private Tiles() {}

    /** Fog around a corner, over the tiles whose bits are set, clockwise from the top left. */
    public static Sprite fog(int corners, int variant) {
        return new Sprite(new Fog(corners, variant % (corners == Coast.ALL ? 9 : Coast.VARIANTS)));
    }

    public static Sprite scenery(Terrain terrain, int variant, boolean cleared) {
        return new Sprite(new GroundCover(GroundStyle.of(terrain), variant % GroundCover.VARIANTS, cleared));
    }

    public static Sprite wall(Terrain terrain, int joins, int variant) {
        return new Sprite(new Wall(GroundStyle.of(terrain).hue(), joins, variant % 3));
    }

    /** A cost in the corner of a tile of so many pixels, or a cross where the cost is not positive. */
    public static Sprite cost(int cost, Terrain terrain, int pixels) {
        return new Sprite(new CostMark(
                cost, cost != terrain.cost(), GroundStyle.of(terrain).floor(), pixels < SMALL_TILE ? 31 : 26));
    }

    /** As {@link #cost}, in tones that read on any picture. */
    public static Sprite costOnPicture(int cost, Terrain terrain, int pixels) {
        return new Sprite(new CostMark(cost, cost != terrain.cost(), Hues.INK, pixels < SMALL_TILE ? 31 : 26));
    }

    public static Sprite own(OwnPicture picture) {
        return new Sprite(new OwnDrawing(picture, true));
    }

    /** A path's deck where it crosses water. */
    public static Sprite bridge(boolean eastToWest) {
        return eastToWest ? BRIDGE_ACROSS : BRIDGE_ALONG;
    }

    /** Whether a feature is drawn as a bridge, and so needs no deck under it. */
    public static boolean isBridge(@Nullable Feature feature) {
        return feature instanceof Feature.Landmark landmark
                && LandmarkLook.of(landmark).id().equals("bridge");
    }

    /** The one colour that stands for a terrain. */
    public static int hue(Terrain terrain) {
        GroundStyle ground = GroundStyle.of(terrain);
        return ground.look() == Look.WALL ? Hues.darker(ground.hue(), 0.35) : ground.hue();
    }
}
