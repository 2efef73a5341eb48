package koban.board.art;

import static koban.board.art.Hues.CREAM;

import koban.board.pictures.OwnPicture;
import koban.map.Feature;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/** What play, or a designer's knowledge, adds to a tile. */
public final class TileMarks {
    /** Lies under a feature that the player cannot see. */
    public static final Sprite HIDDEN = new Sprite("marks/hidden");

    /** Tells a designer that a chest is always a locked one. */
    public static final Sprite PADLOCK = new Sprite("marks/padlock");

    /** Hatches a tile of the region that holds the treasure. */
    public static final Sprite REGION = new Sprite("marks/region");

    /** Hatches a blocked tile of a backdrop. */
    public static final Sprite BARRED = new Sprite("marks/barred");

    /** Stands before a ruin. */
    public static final Sprite CHEST_IN_RUIN = new Sprite(pen -> pen.at(52, 64, 0.72, new Picture("features/chest")));

    /** A mound that a piece of the map has ruled out. */
    public static final Sprite CROSSED_OUT_MOUND = new Sprite(new FeaturePictures.Faded(new Picture("features/mound")));

    private TileMarks() {}

    /** A feature that has nothing more to give. */
    public static Sprite spent(Feature feature, @Nullable OwnPicture picture) {
        return new Sprite(OwnDrawing.insteadOf(FeaturePictures.of(feature, true), picture, true));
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
        return new Sprite(new Picture("marks/trodden", hue(warmth)));
    }

    /** The shape that says what the colour of {@link #trodden} does. */
    public static Sprite hint(@Nullable Warmth warmth) {
        return new Sprite(new Hint(warmth));
    }

    private record Hint(@Nullable Warmth warmth) implements Drawing {
        @Override
        public void draw(InkPen pen) {
            pen.at(23, 23, 0.33, warmth == null ? new Picture("marks/footprints") : Picture.of("marks", warmth));
        }
    }
}
