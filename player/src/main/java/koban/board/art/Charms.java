package koban.board.art;

import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.BLUE;
import static koban.board.art.Hues.COAL;
import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.GOLD;
import static koban.board.art.Hues.INK;
import static koban.board.art.Hues.JADE;
import static koban.board.art.Hues.LEAF;
import static koban.board.art.Hues.PLUM;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.SKY;
import static koban.board.art.Hues.SLATE;
import static koban.board.art.Hues.WINE;
import static koban.board.art.Hues.WOOD;

/** Pictures of jutsu and of artifacts. */
final class Charms {
    private Charms() {}

    static void spark(InkPen pen) {
        pen.flat(SKY, "SM50 5L41 35L22 22L35 41L5 50L35 59L22 78L41 65L50 95Z");
        pen.patch(0xffffff, "O50 50 10 10");
    }

    static void thunder(InkPen pen) {
        pen.at(50, 64, 0.7, Emblems::bolt);
        pen.solid(SLATE, "O50 27 22 19O26 36 17 13O74 36 17 13R26 32 48 17 0");
    }

    static void spring(InkPen pen) {
        Emblems.droplet(pen);
        pen.line(CREAM, 9, "M54 46V72M41 59H67");
    }

    static void sprout(InkPen pen) {
        pen.rod(WOOD, 6, "M50 42V68Q44 82 24 86M50 68Q58 82 78 84M50 68V92");
        pen.solid(LEAF, "SM50 48Q14 50 12 12Q50 10 50 46Z");
    }

    static void serpent(InkPen pen) {
        pen.rod(PLUM, 13, "M58 24C16 20 18 50 50 54C88 58 78 90 22 82");
        pen.line(RED, 3, "M80 26H92");
        pen.solid(PLUM, "O64 24 18 13");
        pen.patch(GOLD, "O67 20 4 4");
    }

    static void mirror(InkPen pen) {
        pen.solid(GOLD, "O50 40 32 32R44 66 12 28 4");
        pen.weighted(0.6).flat(0xc4effa, "O50 40 23 23");
        pen.line(0xffffff, 4.5, "M38 42L52 28M46 51L61 36");
    }

    static void dowsingRod(InkPen pen) {
        pen.rod(WOOD, 7, "SM20 86Q44 70 50 48V16");
        pen.solid(LEAF, "M53 40Q60 22 78 26Q72 44 53 40Z");
        pen.rod(RED, 3, "M44 48H56");
        pen.line(BLUE, 3.5, "SM36 10Q30 17 36 24");
    }

    static void sandals(InkPen pen) {
        pen.solid(0x74bf6a, "SR14 12 30 76 15");
        pen.rod(CREAM, 3.5, "SM17 54Q22 38 29 28Q36 38 41 54");
        pen.line(JADE, 2, "SM22 66H36M23 75H35");
    }

    static void lantern(InkPen pen) {
        pen.line("M38 16Q50 -2 62 16");
        pen.solid(RED, "O50 52 32 34");
        pen.line(WINE, 1.8, "M23 37H77M19 52H81M23 67H77");
        pen.patch(CREAM, "SM50 44H44L35 33L34 54L50 70Z");
        pen.patch(INK, "SO43 53 2.2 2.2");
        pen.solid(COAL, "R35 14 30 9 2R35 82 30 9 2");
    }

    static void fan(InkPen pen) {
        pen.rod(BARK, 6, "M50 64V92");
        for (int angle : new int[] {-56, 56, -28, 28, 0}) {
            pen.turned(50, 66, 1, angle, p -> {
                p.flat(CREAM, "M50 50Q34 14 41 4Q50 -8 59 4Q66 14 50 50Z");
                p.patch(BARK, "M39 16Q38 8 41 4Q50 -8 59 4Q62 8 61 16L50 11Z");
            });
        }
        pen.solid(RED, "O50 66 9 9");
    }

    static void thornMail(InkPen pen) {
        pen.flat(CREAM, "SM14 30L6 12L26 20ZM27 54L11 60L28 68Z");
        pen.solid(SLATE, "SM50 26Q40 26 37 15L12 24L14 44L27 46L28 86L50 92Z");
        pen.weighted(0.6).flat(CREAM, "SM35 52L40 38L45 52ZM35 76L40 62L45 76Z");
    }

    static void amulet(InkPen pen) {
        pen.rod(CREAM, 3, "SM50 26Q26 14 40 7Q50 6 50 26");
        pen.solid(PLUM, "SM50 22H38L26 35V90H50Z");
        pen.weighted(0.6).flat(CREAM, "R41 42 18 39 2");
        pen.line(RED, 2.6, "M46 50H54M50 50V73M46 60H54M45 72L55 67");
        pen.solid(GOLD, "O50 29 5 5");
    }

    static void eye(InkPen pen) {
        pen.line(INK, 3.5, "SM50 10V19M27 17L32 25M10 30L17 36");
        pen.solid(CREAM, "M7 55Q50 5 93 55Q50 101 7 55Z");
        pen.solid(PLUM, "O50 54 19 19");
        pen.patch(INK, "O50 54 8 10");
        pen.patch(0xffffff, "O43 46 4 4");
    }

    static void gauntlet(InkPen pen) {
        pen.solid(0x9cabba, "R28 18 50 50 12M30 62L14 42L22 33L34 44Z");
        pen.line("M41 20V38M53 19V38M65 20V38M30 44H77");
        pen.solid(SLATE, "M32 66H74L80 90H26Z");
        pen.patch(GOLD, "O40 78 3 3O53 78 3 3O66 78 3 3");
    }

    static void gourd(InkPen pen) {
        pen.solid(BARK, "R44 6 12 14 3");
        pen.solid(0xe8a84a, "O50 68 28 25O50 32 17 16");
        pen.rod(RED, 3.5, "M37 46Q50 51 63 46Q76 48 80 62");
        pen.line(CREAM, 3.5, "M31 68Q31 60 37 56");
    }
}
