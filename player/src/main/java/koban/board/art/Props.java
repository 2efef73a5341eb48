package koban.board.art;

import static koban.board.art.Hues.AMBER;
import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.COAL;
import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.GOLD;
import static koban.board.art.Hues.INK;
import static koban.board.art.Hues.JADE;
import static koban.board.art.Hues.LEAF;
import static koban.board.art.Hues.PINE;
import static koban.board.art.Hues.PINK;
import static koban.board.art.Hues.PLUM;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.SKY;
import static koban.board.art.Hues.SLATE;
import static koban.board.art.Hues.STEEL;
import static koban.board.art.Hues.STONE;
import static koban.board.art.Hues.WINE;
import static koban.board.art.Hues.WOOD;

/** The things that a player finds on a tile. */
final class Props {
    private Props() {}

    static void chest(InkPen pen) {
        chestBase(pen);
        pen.solid(0xc58443, "M17 50V41Q17 22 35 22H65Q83 22 83 41V50Z");
        pen.line(BARK, 1.6, "M19 36H81");
        pen.weighted(0.7).solid(GOLD, "SM26 50V38Q26 27 31 22H39Q34 28 34 38V50Z");
        pen.line(0xffe9b0, 2.5, "M43 28H58");
        pen.weighted(0.8).solid(GOLD, "R42 43 16 19 5");
        pen.patch(INK, "O50 50 3 3M48.5 51H51.5L52 57H48Z");
    }

    static void openChest(InkPen pen) {
        pen.solid(BARK, "M22 44L18 22Q18 14 28 14H72Q82 14 82 22L78 44Z");
        pen.patch(Hues.darker(BARK, 0.4), "M28 41L25 21H75L72 41Z");
        pen.flat(0x2e2019, "M22 42H78L81 53H19Z");
        chestBase(pen);
        pen.weighted(0.8).solid(GOLD, "R44 53 12 9 3");
    }

    private static void chestBase(InkPen pen) {
        pen.shadow("O52 81 38 8");
        pen.solid(WOOD, "R19 52 62 28 3");
        pen.line(BARK, 1.6, "M20 66H80");
        pen.weighted(0.7).solid(GOLD, "SR26 52 8 28 1");
    }

    static void treasure(InkPen pen) {
        pen.glow(0xfff0a0, 50, 50, 50);
        pen.shadow("O52 85 36 7");
        pen.solid(WINE, "M23 48L19 22Q19 14 29 14H71Q81 14 81 22L77 48Z");
        pen.line(GOLD, 2.5, "M27 42L25 20H75L73 42");
        pen.solid(GOLD, "M20 58Q24 42 36 42Q50 28 64 42Q77 42 80 58Z");
        pen.turned(33, 46, 0.27, -30, Emblems::koban);
        pen.turned(68, 46, 0.27, 32, Emblems::koban);
        pen.at(50, 39, 0.38, Emblems::koban);
        pen.solid(RED, "R18 57 64 27 3");
        pen.weighted(0.7).solid(GOLD, "SR17 56 66 6 1R17 56 9 29 1");
        pen.weighted(0.7).solid(SKY, "SM50 62L43 70L50 79Z");
        pen.at(84, 20, 0.26, Emblems::sparkle);
        pen.at(13, 40, 0.18, Emblems::sparkle);
    }

    static void ruin(InkPen pen) {
        pen.shadow("O52 82 40 8");
        pen.solid(0x9d968c, "R13 74 74 9 2");
        pen.solid(0xd8d0bd, "M20 74V28H36V74ZM62 74V50L68 44L72 50L78 46V74Z");
        pen.line(0x968d7e, 1.8, "M25.5 34V70M31 34V70M67 54V70M73 55V70");
        pen.solid(0xd8d0bd, "M14 16H52L47 21L54 24L49 29H14Z");
        pen.weighted(0.8).solid(STONE, "M42 76L44 66L54 64L58 76Z");
        pen.line(JADE, 2.2, "M19 30Q28 38 20 46Q16 54 24 60");
        pen.patch(LEAF, "O22 16 9 4O24 38 4 3O18 50 4 3O25 60 4 3O74 75 10 4");
    }

    static void sign(InkPen pen) {
        pen.shadow("O52 84 18 5");
        pen.solid(BARK, "R45 16 10 68 2");
        pen.solid(PINE, "M18 24H82L80 36L83 42L82 60H18L20 48L17 42Z");
        pen.line(BARK, 3.2, "M29 35H50M57 35H71M29 48H40M47 48H64");
        pen.line(JADE, 2.4, "M41 84L37 76M59 84L63 77");
    }

    static void gate(InkPen pen) {
        pen.shadow("O51 84 38 7");
        pen.solid(RED, "SM27 26H36L35 80H24ZR17 39 66 7 1R46 26 8 14 0");
        pen.solid(RED, "M15 22Q50 28 85 22L83 29Q50 33 17 29Z");
        pen.flat(COAL, "SM50 18Q26 18 9 12L12 21Q30 25 50 25ZR22 76 15 8 2");
    }

    static void riceBall(InkPen pen) {
        pen.shadow("O52 83 30 7");
        pen.solid(0xfffdf4, "SM50 26C38 26 20 58 20 69C20 82 34 82 50 82Z");
        pen.weighted(0.5).flat(0x2f4a3a, "R39 63 22 19 2");
        pen.patch(INK, "SO42 52 2.2 2.8");
        pen.patch(PINK, "SO35 58 3.6 2.4");
    }

    static void purse(InkPen pen) {
        pen.shadow("O52 83 30 7");
        pen.solid(JADE, "SM50 30L36 26L42 42C20 52 14 82 38 83H50Z");
        pen.rod(RED, 3.5, "M40 42H60");
        pen.at(50, 64, 0.32, Emblems::koban);
    }

    static void thief(InkPen pen) {
        pen.shadow("O52 84 26 6");
        pen.line(AMBER, 3, "M46 72V84H40M56 72V84H50");
        pen.solid(COAL, "O54 58 22 17O38 40 14 13M66 50L90 42L84 58L70 68Z");
        pen.line(SLATE, 2.6, "M48 56Q56 68 70 58");
        pen.turned(17, 55, 0.27, 15, Emblems::koban);
        pen.weighted(0.7).flat(AMBER, "M27 36L12 44L28 47Z");
        pen.patch(CREAM, "O36 38 4 4");
        pen.patch(INK, "O35 38 2 2");
    }

    static void spikes(InkPen pen) {
        pen.solid(BARK, "O50 68 35 17");
        pen.patch(0x2a1c18, "O50 68 29 12");
        pen.weighted(0.8).solid(STEEL, "SM33 66L39 32L46 66Z");
        pen.weighted(0.8).solid(STEEL, "SM24 73L27 46L37 76ZM44 79L50 46V79Z");
    }

    static void whirl(InkPen pen) {
        pen.shadow("O52 82 30 7");
        pen.solid(PLUM, "O50 54 30 29");
        pen.line(CREAM, 6, "M38 46H54Q66 47 66 58Q65 69 53 69H42");
        pen.patch(CREAM, "M27 46L42 34V58Z");
    }
}
