package koban.board.art;

import static koban.board.art.Hues.AMBER;
import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.BLUE;
import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.GOLD;
import static koban.board.art.Hues.INK;
import static koban.board.art.Hues.LEAF;
import static koban.board.art.Hues.PINK;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.SLATE;
import static koban.board.art.Hues.STEEL;
import static koban.board.art.Hues.STRAW;
import static koban.board.art.Hues.WINE;
import static koban.board.art.Hues.WOOD;

/** Small emblems for the things that the game counts. */
final class Emblems {
    private static final String STAR = "SM50 8L38 35L8 38L30 59L24 89L50 74Z";

    private Emblems() {}

    static void koban(InkPen pen) {
        pen.solid(GOLD, "R23 7 54 86 27");
        pen.line(AMBER, 2.6, "R30 14 40 72 20M31 38H38M62 38H69M31 50H38M62 50H69M31 62H38M62 62H69");
        pen.patch(0xb86e1c, "M41 24Q50 18 59 24L55 31H45ZM45 69H55L59 76Q50 82 41 76Z");
        pen.line(0xb86e1c, 3.4, "M44 40H56M50 40V60M44 50H56M44 60H56");
        pen.line(CREAM, 3.4, "M28 32Q29 19 39 13");
    }

    static void bolt(InkPen pen) {
        pen.solid(GOLD, "M44 7H72L58 38H80L36 94L45 56H22Z");
        pen.line(CREAM, 3.5, "M48 14L36 42");
    }

    static void heart(InkPen pen) {
        pen.solid(0xe4554a, "SM50 30C42 8 9 12 9 39C9 60 34 74 50 89Z");
        pen.line(PINK, 5, "M19 39Q19 27 30 26");
    }

    static void chakra(InkPen pen) {
        pen.solid(BLUE, "M56 6C52 26 82 36 82 62C82 82 66 92 50 92C32 92 18 80 18 62C18 38 40 26 56 6Z");
        pen.line(0xcdf1fb, 5.5, "M51 63Q45 58 51 53Q62 50 63 63Q61 77 47 76Q32 72 34 56Q36 46 45 39");
    }

    static void star(InkPen pen) {
        pen.solid(GOLD, STAR);
        pen.line(CREAM, 3.5, "M49 22L42 39L25 42");
    }

    static void noStar(InkPen pen) {
        pen.patch(0x28998870, STAR);
        pen.stroke(0xb0998870, 4, Figure.of(STAR).body());
    }

    static void cross(InkPen pen) {
        pen.inked(CREAM).weighted(1.8).rod(0xc4321f, 14, "M24 22Q48 44 77 78M77 23Q50 46 23 77");
    }

    static void mapPiece(InkPen pen) {
        pen.solid(0xf3e2b4, "M12 18L60 12L66 24L78 22L76 38L90 46L82 58L88 82L54 88L44 80L14 86L18 52Z");
        pen.dashed(BARK, 3.5, 4, "M25 74Q28 48 42 56Q52 60 54 50");
        pen.line(RED, 5.5, "M54 30L68 44M68 30L54 44");
        pen.line(LEAF, 3.5, "M24 38L31 26L38 38");
    }

    static void skull(InkPen pen) {
        pen.solid(CREAM, "O50 42 36 33R30 56 40 32 8");
        pen.patch(INK, "SO35 47 10 11M50 57L44 68H50Z");
        pen.line("M43 77V88M57 77V88M58 10L54 20L60 25");
    }

    static void sword(InkPen pen) {
        pen.solid(STEEL, "M34 58Q64 32 90 8Q86 28 43 67Z");
        pen.line(0xffffff, 2, "M42 55L80 19");
        pen.rod(WINE, 10, "M34 67L15 86");
        pen.line(CREAM, 2, "M24 71L30 77M18 77L24 83");
        pen.rod(GOLD, 7, "M26 53L48 75");
    }

    static void shield(InkPen pen) {
        pen.solid(STEEL, "SM50 8Q34 18 15 19Q10 72 50 93Z");
        pen.weighted(0.5).solid(BLUE, "SM50 18Q37 25 23 27Q22 66 50 83Z");
        pen.weighted(0.6).solid(GOLD, "SM50 34L38 49L50 65Z");
    }

    static void die(InkPen pen) {
        pen.turned(50, 50, 0.95, -12, p -> {
            p.solid(CREAM, "R14 14 72 72 15");
            p.patch(INK, "SO32 32 6.5 6.5O32 67 6.5 6.5");
            p.patch(RED, "O50 50 8 8");
        });
    }

    static void hourglass(InkPen pen) {
        pen.flat(0xdff3f4, "SM50 16H27Q26 40 45 50Q26 60 27 84H50Z");
        pen.patch(AMBER, "SM50 31H34Q38 42 49 48V66Q36 70 32 83H50Z");
        pen.solid(WOOD, "R19 8 62 9 4R19 83 62 9 4");
    }

    static void compass(InkPen pen) {
        pen.solid(CREAM, "O50 50 36 36");
        pen.line(WOOD, 2, "O50 50 29 29");
        pen.weighted(0.6).flat(STRAW, "SM50 42L28 28L42 50L28 72L50 58Z");
        pen.weighted(0.7).flat(CREAM, "SM50 4L42 42L4 50L42 58L50 96Z");
        pen.patch(SLATE, "M50 50H96L58 58ZM50 50V96L42 58ZM50 50H4L42 42Z");
        pen.patch(RED, "M50 4L58 42L50 50L42 42Z");
        pen.weighted(0.6).flat(GOLD, "O50 50 4 4");
    }

    static void flag(InkPen pen) {
        pen.shadow("O36 87 16 5");
        pen.rod(WOOD, 4.5, "M33 86V14");
        pen.solid(RED, "M36 17Q48 11 58 18Q68 24 82 20L72 35L82 50Q68 54 58 48Q48 42 36 48Z");
    }

    static void sparkle(InkPen pen) {
        pen.patch(0xffffff, "SM50 0Q46 46 0 50Q46 54 50 100Z");
    }

    static void flame(InkPen pen) {
        pen.flat(0xe8452c, "M50 4C58 24 84 38 84 64C84 84 68 95 50 95C30 95 16 82 16 64Q16 46 28 34L35 47Q46 30 50 4Z");
        pen.patch(0xffd95a, "M52 48Q68 64 66 76Q62 88 50 88Q34 86 35 73Q38 62 52 48Z");
    }

    static void sun(InkPen pen) {
        pen.flat(0xf59a23, "SM50 2L39 22L16 16L22 39L2 50L22 61L16 84L39 78L50 98Z");
        pen.patch(0xffe27a, "O50 50 22 22");
    }

    static void droplet(InkPen pen) {
        pen.flat(0x4cc3b0, "SM50 6C40 28 20 44 20 64C20 82 34 93 50 93Z");
        pen.line(CREAM, 8, "M34 64Q35 76 45 79");
    }

    static void snowflake(InkPen pen) {
        pen.inked(0x27457c).rod(0xeaf6ff, 12, "M50 10V90M15 30L85 70M85 30L15 70");
    }

    static void footprints(InkPen pen) {
        pen.inked(CREAM).flat(BARK, "O32 48 13 21O33 82 9 9O69 26 13 21O68 60 9 9");
    }
}
