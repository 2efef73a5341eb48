package koban.board.art;

import static koban.board.art.Hues.AMBER;
import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.GOLD;
import static koban.board.art.Hues.JADE;
import static koban.board.art.Hues.LEAF;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.SKY;
import static koban.board.art.Hues.SLATE;
import static koban.board.art.Hues.STONE;
import static koban.board.art.Hues.STRAW;
import static koban.board.art.Hues.WOOD;

/** Pictures of components, common and rare. */
final class Components {
    private Components() {}

    static void whetstone(InkPen pen) {
        pen.solid(WOOD, "M8 62L60 40L92 52V64L40 88L8 74Z");
        pen.solid(0x7c8a9c, "M16 48L60 28L84 38V52L40 74L16 62Z");
        pen.weighted(0.5).flat(0xb4c0cc, "M16 48L60 28L84 38L40 59Z");
        pen.line(AMBER, 3, "M38 28L34 18M28 34L19 28M50 22L52 13");
    }

    static void fang(InkPen pen, int tooth, int root) {
        pen.solid(tooth, "M40 26L74 32C76 62 54 86 20 90C40 72 44 52 40 26Z");
        pen.line(0xffffff, 3, "M51 42Q52 58 44 72");
        pen.solid(root, "M36 18Q60 4 81 24L78 38Q58 26 37 33Z");
    }

    static void plates(InkPen pen, int plate, int lace) {
        pen.solid(plate, "M16 62Q50 70 84 62L88 82Q50 92 12 82Z");
        pen.solid(plate, "M20 40Q50 48 80 40L84 60Q50 70 16 60Z");
        pen.solid(plate, "M25 17Q50 25 75 17L80 38Q50 48 20 38Z");
        pen.weighted(0.6).rod(lace, 3.5, "SM37 27L36 36M35 50L34 59M33 72L32 81");
    }

    static void cape(InkPen pen) {
        pen.solid(STRAW, "SM50 30H30L10 82L22 78L25 89L35 81L42 91L50 83Z");
        pen.line(AMBER, 2, "SM28 58L24 74M39 60L37 78M50 60V76");
        pen.solid(0xf0d78c, "SM50 20L36 14Q22 28 17 52L28 47L33 57L42 49L50 57Z");
        pen.rod(RED, 3, "SM38 18L50 30L44 42");
    }

    static void root(InkPen pen) {
        pen.solid(LEAF, "SM50 32Q26 32 22 12Q44 10 50 30Z");
        pen.solid(
                0xf0d5a0,
                "M38 36Q50 24 63 36L64 50L82 62L63 59Q70 76 70 92Q56 80 51 68Q44 84 28 90Q38 74 38 59L19 64L37 50Z");
        pen.line(WOOD, 1.8, "M43 42H51M49 50H58M43 58H50");
        pen.weighted(0.6).flat(RED, "O50 14 4 4O46 19 3.5 3.5O54 19 3.5 3.5");
    }

    static void tea(InkPen pen) {
        pen.solid(SLATE, "SM50 44H16Q16 76 36 82V89H50Z");
        pen.line(CREAM, 3, "M28 66Q34 58 39 66Q44 74 50 66Q56 58 61 66Q66 74 72 66");
        pen.flat(0x8494aa, "O50 44 34 10");
        pen.patch(0xa5cf5a, "O50 45 28 6.5");
        pen.line(STONE, 3.5, "M40 28Q34 22 40 17Q44 13 41 9M59 28Q53 22 59 17Q63 13 60 9");
    }

    static void beads(InkPen pen) {
        pen.solid(RED, "SM50 72H46L40 94H50Z");
        pen.weighted(0.8).solid(WOOD, "SO50 13 7 7O35 17 7 7O24 28 7 7O21 43 7 7O25 57 7 7O36 67 7 7");
        pen.solid(GOLD, "O50 71 8 8");
    }

    static void shell(InkPen pen) {
        pen.solid(STRAW, "O50 51 36 41");
        pen.weighted(0.6).solid(JADE, "O50 50 30 35");
        pen.line("SM50 35H42L35 50L42 65H50M42 35L35 21M35 50H21M42 65L35 79");
    }

    static void peach(InkPen pen) {
        pen.solid(0xf9a08c, "SM50 12C40 28 15 32 15 57C15 80 38 86 50 81Z");
        pen.line(RED, 2.4, "M50 18Q66 46 54 76");
        pen.line(CREAM, 4, "M25 54Q26 44 34 38");
        pen.solid(LEAF, "SM50 82Q32 64 12 78Q30 98 50 84Z");
    }

    static void egg(InkPen pen) {
        pen.solid(0xffe9b8, "SM50 8C30 8 18 40 18 60C18 80 32 92 50 92Z");
        pen.patch(RED, "SM50 44L42 62L34 50L29 66L19 58C17 80 32 92 50 92Z");
        pen.patch(GOLD, "SM50 64L44 78L36 72Q36 88 50 89Z");
    }

    static void pearl(InkPen pen) {
        pen.solid(0xb79be0, "SO50 26 13 16O30 32 13 15O19 48 11 13M12 54L50 80V26Z");
        pen.solid(0x9a7cc8, "M12 68Q50 56 88 68Q80 90 50 90Q20 90 12 68Z");
        pen.solid(0xf4f6ff, "O50 54 19 19");
        pen.line(SKY, 3, "M58 44Q66 56 54 65");
    }

    static void magatama(InkPen pen) {
        pen.solid(
                0x4cbf8a,
                "M50 12C76 12 86 36 80 58C74 80 52 92 28 88C44 82 52 74 52 64C34 66 22 54 22 39C22 24 34 12 50 12Z");
        pen.flat(CREAM, "O48 35 6 6");
        pen.line(0xc8f5dc, 3.5, "M30 36Q32 24 42 20");
    }
}
