package koban.board.art;

import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.INK;

import java.awt.Shape;
import koban.map.Look;
import koban.map.Terrain;

/** The pieces from which the board's ground is laid. Any number that is not negative picks a variant. */
public final class Tiles {
    public static final int NORTH = 1;
    public static final int EAST = 2;
    public static final int SOUTH = 4;
    public static final int WEST = 8;
    public static final int SOUTH_EAST = 16;
    public static final int SOUTH_WEST = 32;

    /** Stands where the cost would, on a blocked tile that does not look like a wall. */
    public static final Sprite BLOCKED = new Sprite(pen -> pen.at(79, 80, 0.3, Symbols::barred));

    private Tiles() {}

    /** The floor of a box that is centred on the corner between four tiles, given clockwise from the top left. */
    public static Sprite floor(Terrain a, Terrain b, Terrain c, Terrain d, int variant) {
        boolean plain = a.equals(b) && a.equals(c) && a.equals(d);
        return new Sprite(new Meeting(
                Ground.of(a), Ground.of(b), Ground.of(c), Ground.of(d), plain ? 0 : variant % Coast.VARIANTS));
    }

    /** Fog in such a box, over the tiles whose bits are set. */
    public static Sprite fog(int corners, int variant) {
        return new Sprite(new Fog(corners, variant % (corners == Coast.ALL ? 9 : Coast.VARIANTS)));
    }

    public static Sprite scenery(Terrain terrain, int variant, boolean cleared) {
        return new Sprite(new Scenery(Ground.of(terrain), variant % Scenery.VARIANTS, cleared));
    }

    public static Sprite wall(Terrain terrain, int joins, int variant) {
        return new Sprite(new Wall(Ground.of(terrain).hue(), joins, variant % 3));
    }

    /** A cost in its tile's corner; one that is not the terrain's usual cost gets a tag. */
    public static Sprite cost(int cost, boolean unusual) {
        return new Sprite(new Cost(cost, unusual));
    }

    /** The one colour that stands for a terrain. */
    public static int hue(Terrain terrain) {
        Ground ground = Ground.of(terrain);
        return ground.look() == Look.WALL ? Hues.darker(ground.hue(), 0.35) : ground.hue();
    }

    private record Cost(int cost, boolean unusual) implements Drawing {
        @Override
        public void draw(Pen pen) {
            String text = Integer.toString(cost);
            double size = text.length() > 2 ? 24 : 27;
            double x = (unusual ? 87 : 90) - Lettering.width(text, size) / 2;
            if (unusual) {
                Lettering.tag(pen, text, x, 79, size, CREAM);
            } else {
                Shape digits = Lettering.outline(text, x, 80, size);
                pen.stroke(Hues.veil(CREAM, 0.85), 6.5, digits);
                pen.fill(INK, digits);
            }
        }
    }
}
