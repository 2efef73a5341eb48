package koban.board.art;

import static koban.board.art.Hues.COAL;
import static koban.board.art.Hues.RED;

import java.awt.Color;
import java.awt.Image;
import java.util.List;
import java.util.stream.IntStream;
import koban.content.Guardian;
import koban.content.Item;
import koban.content.Jutsu;
import koban.map.Feature;
import koban.map.Look;
import koban.map.Terrain;
import koban.rules.explore.Warmth;

/** The catalogue of sprites. */
public final class Art {
    public static final Sprite START = new Sprite(Props::gate);
    public static final Sprite CHEST = new Sprite(Props::chest);
    public static final Sprite OPEN_CHEST = new Sprite(Props::openChest);
    public static final Sprite TREASURE = new Sprite(Props::treasure);
    public static final Sprite CROSS = new Sprite(Emblems::cross);
    public static final Sprite RYO = new Sprite(Emblems::koban);
    public static final Sprite ENERGY = new Sprite(Emblems::bolt);
    public static final Sprite HP = new Sprite(Emblems::heart);
    public static final Sprite CHAKRA = new Sprite(Emblems::chakra);
    public static final Sprite STAR = new Sprite(Emblems::star);
    public static final Sprite NO_STAR = new Sprite(Emblems::noStar);
    public static final Sprite MAP_PIECE = new Sprite(Emblems::mapPiece);
    public static final Sprite TRAP = new Sprite(pen -> pen.at(50, 40, 1.25, Props::spikes));
    public static final Sprite SKULL = new Sprite(Emblems::skull);
    public static final Sprite SWORD = new Sprite(Emblems::sword);
    public static final Sprite SHIELD = new Sprite(Emblems::shield);
    public static final Sprite DIE = new Sprite(Emblems::die);
    public static final Sprite HOURGLASS = new Sprite(Emblems::hourglass);
    public static final Sprite COMPASS = new Sprite(Emblems::compass);
    public static final Sprite FLAG = new Sprite(Emblems::flag);

    private static final Sprite RUIN = new Sprite(Props::ruin);
    private static final Sprite SIGN = new Sprite(Props::sign);

    private Art() {}

    public static Sprite feature(Feature feature) {
        return feature(feature, false);
    }

    static Sprite feature(Feature feature, boolean spent) {
        if (feature instanceof Feature.Bonus bonus) {
            return new Sprite(new Surprise(true, bonus.energy(), bonus.ryo(), false, spent));
        }
        if (feature instanceof Feature.Penalty penalty) {
            return new Sprite(new Surprise(false, penalty.energy(), penalty.ryo(), penalty.toStart(), spent));
        }
        if (feature instanceof Feature.Landmark landmark) {
            return Landmarks.of(landmark);
        }
        if (feature instanceof Feature.Chest) {
            return CHEST;
        }
        if (feature instanceof Feature.Ruin) {
            return RUIN;
        }
        return feature instanceof Feature.Sign ? SIGN : TREASURE;
    }

    /** A swatch. */
    public static Sprite terrain(Terrain terrain) {
        return new Sprite(new Swatch(GroundStyle.of(terrain)));
    }

    /** A terrain's own colour, or else its look's. */
    public static Color colorOf(Terrain terrain) {
        return new Color(GroundStyle.of(terrain).hue());
    }

    /** One of many villagers; the same number always gives the same one. */
    public static Sprite villager(int number) {
        return new Sprite(new Folk.Villager(Math.floorMod(number, Folk.Villager.KINDS)));
    }

    /** A portrait, best at 150 pixels or more. */
    public static Sprite guardian(Guardian guardian) {
        return new Sprite(
                switch (guardian.look()) {
                    case "tengu" -> Guardians::tengu;
                    case "kitsune" -> Guardians::kitsune;
                    case "golem" -> Guardians::golem;
                    case "oni" -> Guardians::oni;
                    default -> Guardians::toad;
                });
    }

    public static Sprite item(Item item) {
        return new Sprite(new Curios(item));
    }

    public static Sprite jutsu(Jutsu.Kind kind) {
        return new Sprite(Curios.emblem(kind));
    }

    public static Sprite warmth(Warmth warmth) {
        return new Sprite(TileMarks.glyph(warmth));
    }

    public static List<Image> editorIcons() {
        return icons(pen -> {
            pen.solid(0x2f7f86, "R5 5 90 90 20");
            pen.turned(47, 53, 0.82, -6, Emblems::mapPiece);
            pen.rod(RED, 7, "M68 62L86 22");
            pen.flat(COAL, "M63 60L73 65Q72 78 58 82Q62 72 63 60Z");
        });
    }

    public static List<Image> playerIcons() {
        return icons(pen -> {
            pen.solid(RED, "R5 5 90 90 20");
            pen.turned(50, 50, 0.82, 16, Emblems::koban);
            pen.at(76, 24, 0.26, Emblems::sparkle);
        });
    }

    private static List<Image> icons(Drawing drawing) {
        return IntStream.of(16, 32, 64, 256)
                .<Image>mapToObj(new Sprite(drawing)::image)
                .toList();
    }

    private record Swatch(GroundStyle ground) implements Drawing {
        @Override
        public void draw(InkPen pen) {
            String box = "R3 3 94 94 14";
            pen.patch(ground.floor(), box);
            pen.within(box, p -> p.at(50, ground.look() == Look.FOREST ? 56 : 50, 0.95, new Scenery(ground, 2, false)));
            pen.line(Hues.darker(ground.floor(), 0.55), 3.5, box);
        }
    }
}
