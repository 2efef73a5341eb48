package koban.board.art;

import static koban.board.art.Hues.AMBER;
import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.JADE;
import static koban.board.art.Hues.LEAF;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.SKY;
import static koban.board.art.Hues.SLATE;
import static koban.board.art.Hues.STEEL;
import static koban.board.art.Hues.STONE;
import static koban.board.art.Hues.STRAW;
import static koban.board.art.Hues.WOOD;

/** Landmarks that stand in the open. */
final class Monuments {
    private Monuments() {}

    static void fountain(InkPen pen) {
        pen.shadow("O52 83 42 8");
        pen.solid(STONE, "M12 66H88V76Q50 95 12 76Z");
        pen.flat(0xddd6c6, "O50 65 38 13");
        pen.patch(0x58b8d8, "O50 65 31 9");
        pen.solid(STONE, "M45 44H55L58 66H42Z");
        pen.solid(0xddd6c6, "M31 39H69Q66 50 50 50Q34 50 31 39Z");
        pen.inked(0x2c6a94).weighted(0.6).rod(0xc4effa, 4, "SM50 37Q49 10 37 14Q24 22 23 62");
        pen.line(CREAM, 1.8, "SM30 68Q36 71 41 70");
    }

    static void statue(InkPen pen) {
        pen.shadow("O52 86 28 6");
        pen.solid(0x9d968c, "R27 74 46 12 2");
        pen.solid(STONE, "M36 42H64Q70 60 67 74H33Q30 60 36 42Z");
        pen.weighted(0.8).solid(RED, "M35 43H65Q62 60 50 63Q38 60 35 43Z");
        pen.solid(0xcfc8ba, "O50 29 17 16");
        pen.line("SM40 29Q43 32 46 29M47 37Q49 38 50 38");
    }

    static void lantern(InkPen pen) {
        pen.glow(0xffe9a0, 50, 42, 34);
        pen.shadow("O52 86 24 6");
        pen.solid(STONE, "SM50 56H43L42 78H33V86H50Z");
        pen.solid(STONE, "R37 32 26 20 1R31 52 38 6 2");
        pen.weighted(0.5).flat(0xffd95a, "R44 37 12 11 2");
        pen.solid(0x9d968c, "SM50 17Q38 28 22 27Q25 35 34 34H50ZO50 14 4.5 5.5");
    }

    static void tree(InkPen pen, int leaves) {
        pen.shadow("O53 86 34 7");
        pen.solid(BARK, "M42 52H58Q57 76 68 87H32Q43 76 42 52Z");
        pen.solid(leaves, "O50 38 34 24O50 21 20 14O23 44 16 15O77 44 16 15O31 27 15 14O69 27 15 14O50 52 20 11");
        pen.line(Hues.lighter(leaves, 0.45), 3.4, "M25 27Q28 19 36 19M44 15Q50 11 56 14M14 43Q16 37 21 36");
        pen.line(Hues.darker(leaves, 0.28), 2.6, "M36 44Q42 49 48 44M58 33Q64 38 70 32");
        pen.weighted(0.6).rod(STRAW, 3, "M41 71Q50 75 59 71");
        pen.patch(CREAM, "M47 74H53L51 78L54 82H48L49 78Z");
    }

    static void palm(InkPen pen) {
        pen.shadow("O50 86 26 6");
        pen.solid(WOOD, "M38 86Q38 54 49 30L56 33Q48 58 52 86Z");
        pen.line(BARK, 1.7, "M40 72H49M42 60H50M45 48H52");
        pen.solid(JADE, "M52 30Q22 24 14 54Q32 38 52 34Q72 40 86 56Q84 24 52 30Z");
        pen.solid(LEAF, "M52 32Q38 6 16 22Q36 22 50 34ZM52 32Q62 4 88 20Q66 22 54 34Z");
        pen.weighted(0.7).flat(BARK, "O48 38 4 4O57 39 4 4");
    }

    static void boat(InkPen pen) {
        pen.line(0xc0ffffff, 3, "M8 82Q18 88 28 84Q50 92 72 84Q82 88 92 82");
        pen.rod(BARK, 3, "M50 66V9");
        pen.solid(CREAM, "M30 15H70Q78 36 72 55H32Q38 36 30 15Z");
        pen.patch(RED, "O53 35 9 9");
        pen.solid(WOOD, "M9 58Q50 72 91 58Q84 82 68 82H32Q16 82 9 58Z");
        pen.line(BARK, 1.7, "M18 70Q50 79 82 70");
    }

    static void stones(InkPen pen) {
        pen.shadow("O52 83 40 7");
        pen.solid(0x9d968c, "M62 82L64 48L76 42L85 54L86 82Z");
        pen.solid(STONE, "M28 83L31 28L44 13L60 22L66 83Z");
        pen.solid(0x9d968c, "M13 84L16 68L28 64L36 84Z");
        pen.line(0x6f665f, 2.6, "M47 48Q42 44 47 40Q55 39 55 48Q53 57 44 55Q37 51 39 40M47 62V72");
        pen.patch(LEAF, "O60 82 10 4");
    }

    static void crystal(InkPen pen) {
        pen.glow(0xd8f6ff, 50, 52, 44);
        pen.shadow("O52 84 32 6");
        pen.solid(0xa58be0, "M34 84L16 56L18 40L33 47L48 84ZM54 84L66 46L82 36L84 54L68 84Z");
        pen.solid(SKY, "M40 85L36 30L50 10L64 30L60 85Z");
        pen.line(0xffffff, 2.2, "M49 18L44 32L46 70");
    }

    static void fire(InkPen pen) {
        pen.glow(0xffd080, 50, 56, 42);
        pen.rod(BARK, 8, "M24 82L76 68M76 82L24 68");
        pen.at(50, 44, 0.62, Emblems::flame);
    }

    static void bell(InkPen pen) {
        pen.shadow("O52 85 36 6");
        pen.solid(WOOD, "SR20 20 8 65 1R12 16 76 8 2");
        pen.line("M50 24V34");
        pen.solid(0xc9a04a, "SM50 32Q36 32 36 46Q36 62 32 69H50Z");
        pen.line(BARK, 1.7, "M37 47H63M35 61H65");
    }

    static void anvil(InkPen pen) {
        pen.shadow("O52 85 32 6");
        pen.solid(WOOD, "R28 66 44 19 4");
        pen.solid(SLATE, "M10 34H84V46Q64 48 62 56L70 66H32L40 56Q36 48 28 48Q16 46 10 34Z");
        pen.line(STEEL, 2.4, "M24 38H74");
        pen.line(AMBER, 3, "M50 25V15M38 26L32 18M62 26L68 18");
    }
}
