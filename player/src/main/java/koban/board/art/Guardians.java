package koban.board.art;

import static koban.board.art.Hues.AMBER;
import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.COAL;
import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.GOLD;
import static koban.board.art.Hues.INK;
import static koban.board.art.Hues.JADE;
import static koban.board.art.Hues.LEAF;
import static koban.board.art.Hues.PINK;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.SLATE;
import static koban.board.art.Hues.STEEL;
import static koban.board.art.Hues.WINE;

/** The guardians' portraits, which are shown large and so take a finer pen. */
final class Guardians {
    private static final double FINE = 0.52;

    private Guardians() {}

    static void toad(InkPen broad) {
        InkPen pen = broad.weighted(FINE);
        int hide = 0x7fa845;
        pen.shadow("O50 91 45 6");
        pen.solid(Hues.darker(hide, 0.12), "SO19 72 14 17M22 84L4 88L9 90L6 93H30Z");
        pen.solid(hide, "SO50 62 33 28O50 42 35 20O30 25 12 12");
        pen.patch(0xf3e3ac, "SM50 50Q36 50 25 47Q24 58 31 64Q28 86 50 89Z");
        pen.line(0xd6bd7c, 1, "M37 75Q50 79 63 75M39 82Q50 85 61 82");
        pen.patch(0x5c8438, "SO21 38 2.4 2O44 27 2 1.6O13 66 3 2.4O18 75 2 1.8O10 75 1.6 1.4O49 31 1.2 1");
        pen.solid(hide, "SM23 60Q20 74 28 85L22 92L30 90L33 94L37 90L43 92L38 84Q33 74 35 64Z");
        pen.flat(GOLD, "SO30 25 8 8");
        pen.patch(INK, "SR24.5 24.5 11 4 2O46 37 1 1.3");
        pen.flat(0x5c8438, "SM21 22Q25 13 35 17L39 24Z");
        pen.line(INK, 1.6, "SM19 46Q22 42 27 45Q38 49 50 47");
        pen.rod(RED, 3.4, "M25 56Q50 72 75 56");
        broad.weighted(FINE).at(50, 68, 0.2, Emblems::koban);
        pen.rod(BARK, 1.8, "M64 47L88 42");
        pen.solid(GOLD, "M86 36H94Q94 44 87 44Z");
        pen.line(0xc0b8b0a8, 2, "M90 32Q85 26 91 21Q96 16 90 10");
        pen.solid(RED, "M40 20Q41 8 50 8Q59 8 60 20Q50 23 40 20Z");
        pen.patch(CREAM, "O46 14 2 1.6O54 16 1.6 1.4");
    }

    static void tengu(InkPen broad) {
        InkPen pen = broad.weighted(FINE);
        pen.shadow("O50 94 32 4");
        pen.solid(0x3d4263, "SM40 52Q30 18 4 12Q2 26 8 34L3 36Q4 46 12 51L6 55Q10 64 19 65L15 71Q26 78 38 72Z");
        pen.line(0x6a72a0, 1.1, "SM9 34Q18 40 26 48M13 51L27 57M20 65L30 65M9 19Q20 26 26 38");
        pen.solid(CREAM, "SM50 54H36Q24 62 20 82L31 84L29 93H50Z");
        pen.flat(SLATE, "SM37 56L43 56L45 93H38Z");
        pen.solid(AMBER, "SO41 71 4 4O42 83 4 4");
        pen.solid(0xf4f1ea, "SM50 12Q30 12 27 28L20 36L26 38L20 48L28 48L25 58L36 56Q42 68 50 73Z");
        pen.solid(RED, "SM50 20Q34 20 34 36Q34 56 50 60Z");
        pen.flat(GOLD, "SM37 34L47 38Q40 43 37 34Z");
        pen.patch(INK, "SO42.5 37.6 1.5 1.7");
        pen.flat(0xf4f1ea, "SM48 35Q42 26 31 27Q35 33 48 35Z");
        pen.flat(0xf4f1ea, "SM50 47Q40 45 35 55Q44 53 50 50Z");
        pen.line("M45 55Q50 52 55 55");
        pen.solid(0xe65a3e, "M50 37Q54 42 76 43Q78 45 75 46Q58 50 47 47Q45 42 50 37Z");

        pen.solid(COAL, "M43 21L45 9L50 6L55 9L57 21Q50 24 43 21Z");
        pen.turned(82, 73, 0.36, 18, Charms::fan);
        pen.solid(RED, "SO23 85 4.5 4.5");
    }

    static void kitsune(InkPen broad) {
        InkPen pen = broad.weighted(FINE);
        int fur = 0xfffaf0;
        pen.shadow("O50 93 34 4");
        for (int angle : new int[] {-98, 98, -70, 70, -42, 42}) {
            pen.turned(50, 66, 1, angle, p -> {
                String tail = "M50 56C30 40 33 18 50 1C67 18 70 40 50 56Z";
                p.solid(0xfbe7c0, tail);
                p.patch(0xee8a35, "M50 1Q40 11 37.5 22L44 17L50 24L56 17L62.5 22Q60 11 50 1Z");
            });
        }
        pen.solid(fur, "SM50 48H39Q32 62 35 72Q24 80 30 92H50Z");
        pen.line("SM41 74L42 91M50 78V92M35 89V92M46 89V92");
        pen.solid(RED, "SM50 54H36Q38 68 50 73Z");
        pen.solid(GOLD, "O50 68 4 4");
        pen.solid(fur, "SM50 23H44L30 4Q24 18 30 32L22 43L29 44L26 49Q40 52 46 60Q48 62 50 62Z");
        pen.patch(RED, "SM32 12L40 24L33 28Q30 20 32 12ZM50 25Q46 32 50 37Z");
        pen.line(RED, 1.5, "SM31 45L38 48M36 32Q41 32 44 36");
        pen.flat(GOLD, "SM34 37Q42 37 45 44Q37 44 34 37Z");
        pen.patch(INK, "SO40.5 41 1 2.4O50 57 3 2.2");
        for (int x : new int[] {11, 89}) {
            pen.glow(0x9fe0ff, x, 17, 11);
            pen.inked(0x2c6a94).at(x, 16, 0.17, Emblems::chakra);
        }
    }

    static void golem(InkPen broad) {
        InkPen pen = broad.weighted(FINE);
        int rock = 0x9a988f;
        int rune = 0x7ff0e0;
        pen.shadow("O50 93 44 5");
        pen.solid(Hues.darker(rock, 0.15), "SM32 72H47L46 93H27ZM11 42H25L23 64H9Z");
        pen.solid(rock, "SM50 27L29 29L24 50L34 76L50 79Z");
        pen.solid(Hues.lighter(rock, 0.15), "SM6 34L14 23L29 24L33 37L25 48L9 46Z");
        pen.solid(Hues.lighter(rock, 0.1), "SM5 64L12 58L25 61L28 78L22 86L7 85L3 77Z");
        pen.line("SM10 77V85M16 78V85M22 77V85");
        pen.solid(Hues.lighter(rock, 0.22), "SM50 9L39 11L35 22L38 37L50 40Z");
        pen.patch(0x2c3038, "SM38 20L50 23V28L39 27Z");
        pen.glow(rune, 50, 56, 16);
        pen.patch(rune, "SM40 22.5L47 24.5V26.5L41 26Z");
        pen.flat(0x2c4a50, "O50 56 8.5 8.5");
        pen.line(rune, 1.6, "M50 56Q47 54 50 52Q55 52 54 57Q52 62 47 60Q43 56 46 51M50 68V74M38 56H33M62 56H67");
        pen.line("M43 34H47L49 32L52 35L54 33H57M30 44L36 47L35 52M68 64L62 67L63 73M84 30L80 36L83 41M55 11L53 17");
        pen.weighted(0.8)
                .solid(
                        LEAF,
                        "M7 32L14 22L29 23L31 30Q27 35 24 30Q20 38 16 31Q11 36 7 32ZM39 11L50 8Q52 15 46 14Q42 19 39 11Z");
        pen.line(JADE, 1.2, "M78 23V15");
        pen.weighted(0.7).flat(PINK, "O75 13 2.2 2.2O81 13 2.2 2.2O78 10 2.2 2.2O78 16 2.2 2.2");
        pen.patch(GOLD, "O78 13 1.6 1.6");
    }

    static void oni(InkPen broad) {
        InkPen pen = broad.weighted(FINE);
        int hide = 0xd9493a;
        pen.shadow("O50 94 40 4");
        pen.solid(hide, "SM50 48H28Q12 52 10 72Q10 80 20 80L28 68L31 84L29 94H44L47 86H50Z");
        pen.line(WINE, 1.2, "SM33 66Q42 72 49 67");
        pen.solid(GOLD, "SM50 76H29L27 88L36 86L42 90L50 87Z");
        pen.patch(INK, "SM33 76L36 84L38 76ZM44 76L46 85L49 76Z");
        pen.flat(
                STEEL,
                "M79 26L73 22L80 20ZM78 40L72 37L78 34ZM94 22L99 21L95 16ZM92 36L98 35L93 30ZM89 50L95 50L90 44Z");
        pen.solid(COAL, "M80 86L78 50L80 12Q88 4 95 14L89 52L85 86Z");
        pen.patch(STEEL, "O87 18 1.8 1.8O86 29 1.8 1.8O85 40 1.8 1.8O84 51 1.6 1.6");
        pen.solid(hide, "SO18 75 8 7");
        pen.line("SM13 73H19M13 77H19");
        pen.solid(0x332c40, "SM50 9L44 13L36 10L33 17L23 19L26 27L18 33L24 38L19 47L28 48L28 56H50Z");
        pen.solid(CREAM, "SM34 24Q25 16 29 3Q33 14 42 19Z");
        pen.solid(hide, "SM50 24L44 20L40 25Q31 27 31 36L25 33L28 44L31 45Q31 62 50 63Z");
        pen.flat(GOLD, "SM35 33L46 38Q38 44 35 33Z");
        pen.patch(INK, "SO41 37.5 1.6 1.8M32 28L48 35L47 38L33 33Z");
        pen.line("SM50 45Q46 47 45 43");
        pen.flat(0x4a1820, "SM50 50Q42 50 36 47Q37 59 50 59Z");
        pen.patch(CREAM, "R42 50 16 3 1");
        pen.weighted(0.7).flat(CREAM, "SM38 55L37 44L43 57Z");
    }
}
