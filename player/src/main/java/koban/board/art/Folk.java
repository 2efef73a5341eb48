package koban.board.art;

import static koban.board.art.Hues.AMBER;
import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.BLUE;
import static koban.board.art.Hues.COAL;
import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.GOLD;
import static koban.board.art.Hues.INK;
import static koban.board.art.Hues.JADE;
import static koban.board.art.Hues.LEAF;
import static koban.board.art.Hues.PINK;
import static koban.board.art.Hues.PLUM;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.SKIN;
import static koban.board.art.Hues.STEEL;
import static koban.board.art.Hues.STRAW;
import static koban.board.art.Hues.WINE;
import static koban.board.art.Hues.WOOD;

/** Avatars and villagers: one small body under many large heads. */
final class Folk {
    private static final String HEAD = "O50 41 26 22";

    private Folk() {}

    static void ninja(InkPen pen) {
        body(pen, 0x3f5b94, RED, 0x3f5b94);
        pen.solid(RED, "M72 30Q84 18 95 24Q88 32 76 34Q88 36 92 46Q80 46 72 36Z");
        pen.solid(0x3f5b94, "O50 39 26 24");
        pen.weighted(0.6).flat(SKIN, "R31 36 38 16 8");
        pen.weighted(0.7).flat(RED, "M26 27Q50 21 74 27L76 34Q50 28 24 34Z");
        pen.weighted(0.6).flat(STEEL, "R42 23 16 8 2");
        eyes(pen);
    }

    static void fox(InkPen pen) {
        pen.solid(0xee8a35, "M62 82Q94 86 92 50Q72 54 62 72Z");
        pen.patch(CREAM, "M92 50Q83 52 77 56Q82 66 91 66Z");
        body(pen, JADE, CREAM, 0xee8a35);
        pen.solid(0xee8a35, "SM50 20H42L25 5Q19 22 25 36L17 48Q30 64 50 63Z");
        pen.patch(BARK, "SM28 13L37 22L28 29Z");
        pen.patch(CREAM, "SM20 48Q38 44 50 52V63Q31 63 20 48Z");
        eyes(pen);
        pen.patch(INK, "O50 53 3.5 2.6");
    }

    static void samurai(InkPen pen) {
        pen.rod(COAL, 4, "M62 76L88 60");
        body(pen, 0xc23d30, GOLD, SKIN);
        pen.solid(WINE, "SM50 24H26L14 54L30 58H50Z");
        face(pen, SKIN);
        pen.solid(0xc23d30, "SM50 13Q24 13 22 36Q36 32 50 34Z");
        pen.weighted(0.7).solid(GOLD, "SM50 30Q30 26 31 4Q38 20 50 21Z");
    }

    static void cat(InkPen pen) {
        pen.rod(0xfffaf0, 6, "M64 82Q84 84 82 66");
        body(pen, PLUM, GOLD, 0xfffaf0);
        pen.solid(0xfffaf0, "SO50 42 27 21M25 36L25 10L44 23Z");
        pen.patch(AMBER, "M56 22L75 10L75 34Q62 36 56 22Z");
        pen.patch(PINK, "M29 18L37 24L29 29ZO50 50 2.8 2");
        eyes(pen);
        pen.weighted(0.7).line("SM50 52Q47 57 43 54M31 49L19 47M31 53L20 56");
        pen.weighted(0.6).flat(GOLD, "O50 67 4 4");
    }

    static void monk(InkPen pen) {
        pen.rod(WOOD, 3, "M80 90V44");
        body(pen, 0xe8a22e, WINE, SKIN);
        face(pen, SKIN);
        hat(pen);
        pen.patch(BARK, "SO39 65 2.6 2.6O44 68 2.6 2.6O50 69 2.6 2.6");
    }

    static void kappa(InkPen pen) {
        pen.solid(BARK, "O50 72 25 16");
        body(pen, 0xe8dc94, 0xc9b860, 0x74bf6a);
        pen.solid(0x74bf6a, HEAD);
        pen.weighted(0.8).solid(0x236b4c, "SM50 16Q28 16 20 36L31 31L35 37L43 30L50 36Z");
        pen.weighted(0.7).flat(0xc4effa, "O50 18 14 5");
        eyes(pen);
        pen.weighted(0.6).solid(GOLD, "SM50 49L40 54L50 60Z");
    }

    static void panda(InkPen pen) {
        pen.rod(LEAF, 3.5, "M78 88L84 50");
        body(pen, 0xfffaf0, RED, COAL);
        pen.solid(COAL, "SO29 22 9 9");
        pen.solid(0xfffaf0, HEAD);
        pen.patch(COAL, "SO38 44 7.5 8.5O50 52 3.6 2.6");
        pen.patch(0xffffff, "SO39.5 43 2.6 3");
        pen.weighted(0.7).line("M46 57Q50 59 54 57");
    }

    static void tanuki(InkPen pen) {
        pen.solid(BARK, "O76 76 14 10");
        body(pen, 0xa87648, CREAM, BARK);
        pen.weighted(0.5).flat(CREAM, "O50 76 10 9");
        pen.solid(BARK, "SO30 22 8 9");
        pen.solid(0xb98654, "SO50 41 26 22M28 36L18 50L34 57Z");
        pen.patch(0x5c3c28, "SM46 40Q36 32 25 48Q36 56 46 48Z");
        pen.patch(CREAM, "SO50 54 9 7O39 44 4 4.6");
        pen.patch(INK, "SO39.5 44 2.4 3O50 51 3.4 2.4");
        pen.weighted(0.7).solid(LEAF, "M44 22Q42 8 62 7Q62 22 44 22Z");
    }

    /** One of {@link #KINDS} villagers; those with neighbouring numbers differ in robe and head. */
    record Villager(int kind) implements Drawing {
        static final int KINDS = 180;
        private static final int[] ROBES = {
            RED, BLUE, GOLD, JADE, PLUM, 0xf08a3c, 0x46c2c0, 0xec7fb0, 0xa4c43c, 0x34467e, CREAM, WINE
        };
        private static final int[] SKINS = {SKIN, 0xdca672, 0xa9714a};

        @Override
        public void draw(InkPen pen) {
            int robe = ROBES[kind % ROBES.length];
            int skin = SKINS[kind / 60 == 0 ? kind % 3 : (kind + kind / 60) % 3];
            body(pen, robe, Hues.isLight(robe) ? BARK : CREAM, skin);
            face(pen, skin);
            switch (kind % 5) {
                case 0 -> hat(pen);
                case 1 -> pen.solid(robe, "SM50 14Q22 14 22 40Q34 30 50 31ZO50 12 5 5");
                case 2 -> pen.solid(COAL, "SM50 17Q20 17 23 46Q30 32 50 29ZO50 13 8 7");
                case 3 -> pen.solid(BARK, "SM50 17Q22 17 23 42Q42 36 50 26ZO24 22 9 9");
                default -> {
                    pen.solid(AMBER, "M23 40L22 22L32 22L38 11L48 18L60 10L65 20L78 20L77 40Q50 26 23 40Z");
                    pen.weighted(0.6).rod(robe, 5, "M25 35Q50 27 75 35");
                }
            }
        }
    }

    private static void body(InkPen pen, int robe, int belt, int hands) {
        pen.shadow("O50 90 25 6");
        pen.flat(COAL, "SO41 88 6.5 4");
        pen.flat(hands, "SO29 74 5 5");
        pen.solid(robe, "SM50 56H39Q30 62 28 70L35 73L34 85H50Z");
        pen.patch(belt, "R35 74 30 5 0");
    }

    private static void face(InkPen pen, int skin) {
        pen.solid(skin, HEAD);
        eyes(pen);
        pen.patch(0x70f06a60, "SO33 51 4.5 3");
        pen.weighted(0.7).line("M46 53Q50 56 54 53");
    }

    private static void eyes(InkPen pen) {
        pen.patch(INK, "SO40 44 3.2 4.2");
        pen.patch(0xffffff, "O39 42.5 1.2 1.2O59 42.5 1.2 1.2");
    }

    private static void hat(InkPen pen) {
        pen.solid(STRAW, "SM50 7L13 32Q30 37 50 36Z");
        pen.line(AMBER, 1.6, "SM50 10L32 33M50 10V34");
    }
}
