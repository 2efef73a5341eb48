package koban.board.art;

import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.INK;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.SLATE;
import static koban.board.art.Hues.STEEL;

import koban.map.Feature;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/** What play, or a designer's knowledge, adds to a tile. */
public final class TileMarks {
    /** Lies under a feature that the player cannot see. */
    public static final Sprite HIDDEN = new Sprite(pen -> {
        pen.patch(Hues.veil(CREAM, 0.5), "O50 52 43 43");
        pen.dashed(Hues.veil(INK, 0.75), 3, 5.6f, "O50 52 43 43");
    });

    /** Tells a designer that a chest is always a locked one. */
    public static final Sprite PADLOCK = new Sprite(pen -> pen.at(80, 23, 0.42, p -> {
        p.rod(STEEL, 10, "M33 48V32Q33 13 50 13Q67 13 67 32V48");
        p.solid(SLATE, "R18 44 64 48 9");
        p.patch(CREAM, "O50 62 7 7R47 62 6 19 2");
    }));

    /** Hatches a tile of the region that holds the treasure. */
    public static final Sprite REGION = new Sprite(pen -> {
        pen.patch(Hues.veil(CREAM, 0.22), "R-10 -10 120 120 0");
        pen.line(Hues.veil(RED, 0.42), 9, "M-10 35L35 -10M-10 85L85 -10M15 110L110 15M65 110L110 65");
    });

    public static final Sprite CHEST_IN_RUIN = new Sprite(pen -> {
        Props.ruin(pen);
        pen.at(52, 64, 0.72, Props::chest);
    });

    private static final Sprite SEARCHED_RUIN = new Sprite(pen -> {
        Props.ruin(pen);
        pen.fade(0.5f);
    });

    private TileMarks() {}

    /** A feature that has nothing more to give. */
    public static Sprite spent(Feature feature) {
        if (feature instanceof Feature.Chest) {
            return Art.OPEN_CHEST;
        }
        return feature instanceof Feature.Ruin ? SEARCHED_RUIN : Art.feature(feature, true);
    }

    /** The colour of a visited tile; there is no warmth on a map that gives no hints. */
    public static int hue(@Nullable Warmth warmth) {
        if (warmth == null) {
            return CREAM;
        }
        return switch (warmth) {
            case HOT -> 0xff5a3c;
            case WARM -> 0xffbc45;
            case COOL -> 0x86ecd2;
            case COLD -> 0xa3c8ff;
        };
    }

    public static Sprite trodden(@Nullable Warmth warmth) {
        return new Sprite(new Trodden(hue(warmth)));
    }

    /** The shape that says what the colour of {@link #trodden} does. */
    public static Sprite hint(@Nullable Warmth warmth) {
        return new Sprite(new Hint(warmth));
    }

    static Drawing glyph(Warmth warmth) {
        return switch (warmth) {
            case HOT -> Emblems::flame;
            case WARM -> Emblems::sun;
            case COOL -> Emblems::droplet;
            case COLD -> Emblems::snowflake;
        };
    }

    private record Trodden(int hue) implements Drawing {
        @Override
        public void draw(InkPen pen) {
            pen.patch(Hues.veil(hue, 0.62), "R5 5 90 90 16");
            pen.line(Hues.veil(Hues.darker(hue, 0.25), 0.9), 3, "R5 5 90 90 16");
        }
    }

    private record Hint(@Nullable Warmth warmth) implements Drawing {
        @Override
        public void draw(InkPen pen) {
            pen.at(23, 23, 0.33, warmth == null ? Emblems::footprints : glyph(warmth));
        }
    }
}
