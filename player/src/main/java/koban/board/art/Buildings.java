package koban.board.art;

import static koban.board.art.Hues.AMBER;
import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.COAL;
import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.GOLD;
import static koban.board.art.Hues.LEAF;
import static koban.board.art.Hues.PINE;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.SLATE;
import static koban.board.art.Hues.STONE;
import static koban.board.art.Hues.STRAW;
import static koban.board.art.Hues.WINE;
import static koban.board.art.Hues.WOOD;

/** Landmarks with walls or a roof. */
final class Buildings {
    private Buildings() {}

    static void stoneHouse(InkPen pen) {
        pen.shadow("O53 85 42 8");
        pen.solid(STONE, "R66 10 11 22 1");
        pen.solid(0xcfc8ba, "R18 44 64 41 2");
        pen.line(0x948c80, 1.7, "M19 58H81M19 72H81M26 72V84M70 72V84M56 72V84M24 48V58M52 58V72");
        pen.solid(SLATE, "M24 17H76L91 48H9Z");
        pen.line(0x8494aa, 1.8, "M23 27H77M18 38H82M40 27V38M60 27V38M50 18V27M30 38V47M70 38V47");
        pen.weighted(0.7).flat(BARK, "M30 85V66Q38 55 46 66V85Z");
        window(pen, 66, 63);
    }

    static void woodenHouse(InkPen pen) {
        pen.shadow("O53 85 42 8");
        pen.solid(WOOD, "M19 85V48L50 22L81 48V85Z");
        pen.line(BARK, 1.7, "M20 56H80M20 66H80M20 76H80M28 46H72");
        pen.solid(STRAW, "SM50 8Q26 26 7 52L19 57Q34 38 50 27Z");
        pen.line(AMBER, 1.7, "SM38 23L41 29M28 32L32 38M19 42L23 48");
        pen.weighted(0.7).flat(0x51331f, "R29 61 17 24 2");
        window(pen, 65, 65);
    }

    static void shop(InkPen pen) {
        pen.shadow("O53 85 42 8");
        pen.flat(0x51331f, "R20 36 60 40 0");
        pen.weighted(0.7).solid(RED, "O32 60 6 6O43 60 6 6");
        pen.weighted(0.7).solid(GOLD, "O58 60 6 6O68 60 6 6");
        pen.solid(PINE, "R16 63 68 22 2");
        pen.line(WOOD, 1.8, "M18 74H82");
        pen.flat(CREAM, "SM50 16H20L10 40Q10 48 18 48Q26 48 26 42Q34 53 42 42Q45 48 50 48Z");
        pen.patch(RED, "SM20 16H32L26 42Q26 48 18 48Q10 48 10 40ZM44 16H50V48Q45 48 42 42Z");
    }

    static void tower(InkPen pen) {
        pen.shadow("O53 87 30 7");
        pen.solid(STONE, "M33 30H67L72 87H28Z");
        pen.line(0x8b8478, 1.7, "M32 48H42M58 56H69M30 68H38M60 72H70M62 42H67");
        pen.solid(0xcfc8ba, "SM50 9H45V17H37V9H26V31H50Z");
        pen.weighted(0.6).flat(COAL, "M46 54V43Q50 37 54 43V54Z");
        pen.weighted(0.7).flat(BARK, "M42 87V73Q50 62 58 73V87Z");
    }

    static void lighthouse(InkPen pen) {
        pen.glow(0xfff0a0, 50, 25, 25);
        pen.shadow("O53 88 27 6");
        pen.solid(CREAM, "M39 36H61L68 88H32Z");
        pen.patch(RED, "M37.6 46H62.4L64 58H36ZM34.4 70H65.6L67 80H33Z");
        pen.flat(GOLD, "R41 20 18 14 1");
        pen.solid(RED, "M36 20L50 7L64 20ZR34 33 32 4 1");
    }

    static void mill(InkPen pen) {
        pen.shadow("O53 87 30 7");
        pen.solid(0xecdcb8, "M37 38H63L71 87H29Z");
        pen.solid(WINE, "M33 40Q50 6 67 40Z");
        pen.weighted(0.7).flat(BARK, "M43 87V75Q50 66 57 75V87Z");
        for (int turn = 0; turn < 4; turn++) {
            pen.turned(50, 40, 0.82, 38 + turn * 90, p -> {
                p.weighted(0.7).flat(CREAM, "R50 3 14 34 1");
                p.line(WOOD, 1.6, "M50 14H64M50 26H64");
                p.line(BARK, 4, "M50 50V2");
            });
        }
        pen.weighted(0.7).flat(GOLD, "O50 40 3.5 3.5");
    }

    static void shrine(InkPen pen) {
        pen.shadow("O53 86 40 7");
        pen.solid(STONE, "R18 77 64 9 2");
        pen.flat(CREAM, "R27 46 46 31 0");
        pen.weighted(0.6).flat(0x51331f, "R42 56 16 21 1");
        pen.weighted(0.7).solid(RED, "SR25 46 7 31 0");
        pen.solid(0x3f8f80, "SM50 20H32Q26 38 7 41Q12 51 24 50H50Z");
        pen.line(0x79bba8, 1.8, "SM39 25Q37 38 30 45M50 25V45");
        pen.weighted(0.8).solid(GOLD, "SM50 16H32L26 10L28 21H50Z");
        pen.weighted(0.6).flat(GOLD, "O50 56 3.5 3.5");
    }

    static void pagoda(InkPen pen) {
        pen.shadow("O53 88 34 6");
        pen.rod(GOLD, 2.5, "M50 5V18");
        pen.solid(RED, "R33 68 34 20 0R37 46 26 20 0R41 26 18 18 0");
        pen.patch(CREAM, "R45 76 10 12 1R46 54 8 8 1R47 34 6 6 1");
        pen.solid(SLATE, "SM50 60H34Q26 68 13 67Q18 74 28 73H50Z");
        pen.solid(SLATE, "SM50 39H38Q31 47 20 46Q24 52 33 51H50Z");
        pen.solid(SLATE, "SM50 15Q40 26 27 25Q30 32 38 31H50Z");
    }

    static void tent(InkPen pen) {
        pen.shadow("O52 82 42 7");
        pen.rod(BARK, 2.5, "M44 12L54 28M56 12L46 28");
        pen.solid(0xf0dcae, "SM50 22Q34 58 10 81H50Z");
        pen.line(RED, 4, "SM25 67H40");
        pen.weighted(0.6).flat(0x51331f, "SM50 46Q46 68 37 81H50Z");
    }

    static void well(InkPen pen) {
        pen.shadow("O52 84 33 7");
        pen.solid(STONE, "M23 62H77V78Q50 92 23 78Z");
        pen.line(0x8b8478, 1.7, "M24 71Q50 83 76 71M38 76V83M62 76V83M50 70V76");
        pen.flat(0xd8d0bd, "O50 61 27 9");
        pen.patch(0x2c5a78, "O50 61 20 5.5");
        pen.rod(WOOD, 4, "SM27 60V30");
        pen.line("M50 32V46");
        pen.weighted(0.7).solid(PINE, "M44 45H56L54 55H46Z");
        pen.solid(RED, "M30 13H70L85 34H15Z");
        pen.line(WINE, 1.7, "M42 15L38 33M58 15L62 33");
    }

    static void bridge(InkPen pen) {
        pen.shadow("O50 76 44 7");
        pen.solid(PINE, "M5 62Q50 32 95 62V76Q50 48 5 76Z");
        pen.line(BARK, 1.7, "SM20 55V67M35 49V62M50 48V61");
        pen.rod(RED, 4, "SM9 62V40M29 51V31M50 47V27M9 45Q29 32 50 32");
        pen.weighted(0.6).flat(GOLD, "SO9 37 3.4 3.4");
    }

    static void cave(InkPen pen) {
        pen.shadow("O52 83 42 7");
        pen.solid(0x9a9088, "M9 82L15 50L30 28L52 18L74 28L87 54L91 82Z");
        pen.line(0x6f665f, 2, "M30 30L34 42M73 31L66 41M17 56L25 60");
        pen.flat(0x241a20, "M33 82V62Q50 36 67 62V82Z");
        pen.patch(LEAF, "O46 21 12 4O17 80 8 4");
    }

    private static void window(InkPen pen, double x, double y) {
        pen.at(x, y, 1, p -> {
            p.weighted(0.7).flat(0xffe08a, "R43 44 14 12 1");
            p.line(BARK, 1.6, "M50 44V56M43 50H57");
        });
    }
}
