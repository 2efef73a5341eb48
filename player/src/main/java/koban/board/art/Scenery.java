package koban.board.art;

import static koban.board.art.Hues.AMBER;
import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.LEAF;
import static koban.board.art.Hues.PINK;
import static koban.board.art.Hues.WOOD;

/**
 * What grows or lies on a tile. The bottom right corner stays quiet, for the cost.
 *
 * @param cleared whether a feature needs the middle of the tile
 */
record Scenery(Ground ground, int variant, boolean cleared) implements Drawing {
    static final int VARIANTS = 12;

    // Each layout is three places, from back to front.
    private static final int[][] LAYOUTS = {
        {30, 26, 72, 40, 34, 68}, {68, 22, 26, 42, 48, 72}, {50, 24, 76, 50, 26, 62}, {24, 24, 62, 42, 30, 76}
    };

    @Override
    public void draw(Pen pen) {
        switch (ground.look()) {
            case PATH -> path(pen);
            case GRASS -> grass(pen);
            case SAND -> sand(pen);
            case FOREST -> forest(pen);
            case SWAMP -> swamp(pen);
            case HILLS -> hills(pen);
            case WATER -> water(pen);
            case WALL -> new Wall(ground.hue(), 0, 0).draw(pen);
        }
    }

    @Override
    public int bleed() {
        return 24;
    }

    private void place(Pen pen, int slot, double scale, Drawing drawing) {
        int[] layout = LAYOUTS[variant % LAYOUTS.length];
        pen.at(layout[2 * slot], layout[2 * slot + 1], scale, drawing);
    }

    private void path(Pen pen) {
        place(pen, variant % 3, 1, p -> p.patch(ground.mark(0.16), "O46 50 2.4 1.8O55 54 1.6 1.3"));
        if (variant < 6) {
            place(pen, (variant + 1) % 3, 1, p -> {
                p.patch(ground.mark(0.24), "O48 52 7 4.5O59 57 4 3");
                p.patch(Hues.lighter(ground.hue(), 0.42), "O47.5 50 6.5 4O58.5 55.6 3.6 2.5");
            });
        } else if (variant < 9) {
            place(pen, 1, 1, p -> p.line(ground.mark(0.13), 2.4, "M40 50H54M48 56H60"));
        }
    }

    private void grass(Pen pen) {
        int blade = ground.isUsual() ? 0x6f9c45 : ground.mark(0.24);
        place(pen, variant % 3, 1, p -> p.line(blade, 2.6, "M45 55Q44 50 41 47M50 55V43M55 55Q56 50 59 47"));
        place(pen, (variant + 1) % 3, 1, p -> {
            if (variant == 2 || variant == 7) {
                flowers(p, variant == 2 || !ground.isUsual() ? CREAM : PINK);
            } else {
                int tone = variant % 2 == 0 ? blade : Hues.lighter(ground.hue(), 0.4);
                p.line(tone, 2.4, "M48 54L45 47M53 54L55 46");
            }
        });
    }

    private static void flowers(Pen pen, int petal) {
        pen.patch(petal, "O41 48 3 3O49 48 3 3O45 44 3 3O45 52 3 3O58 57 3.2 3.2");
        pen.patch(AMBER, "O45 48 2.2 2.2O58 57 1.2 1.2");
    }

    private void sand(Pen pen) {
        int ripple = ground.isUsual() ? 0xdfbf78 : ground.mark(0.16);
        place(pen, variant % 3, 1, p -> p.line(ripple, 2.6, "M35 52Q43 44 51 49Q58 53 65 48M44 59Q50 55 56 58"));
        place(pen, (variant + 1) % 3, 1, p -> {
            if (variant == 5 && ground.isUsual()) {
                p.inked(WOOD).weighted(0.6).flat(PINK, "M50 56L42 48Q50 38 58 48Z");
            } else {
                p.patch(ripple, "O44 50 1.6 1.6O53 46 1.6 1.6O54 55 1.6 1.6");
            }
        });
    }

    private void water(Pen pen) {
        if (Hues.isLight(Hues.darker(ground.hue(), 0.32))) {
            ice(pen);
            return;
        }
        String wave = "M33 50Q38 54 42 47Q50 56 58 47Q62 54 67 50";
        int crest = Hues.lighter(ground.hue(), 0.6);
        pen.at(42 + variant * 5 % 18, 34 + variant * 7 % 22, 1, p -> p.line(crest, 2.8, wave));
        if (variant % 3 == 0) {
            pen.line(Hues.darker(ground.hue(), 0.12), 2.8, "M26 72Q32 76 38 70Q43 76 49 72");
        }
    }

    /** Water that is nearly white has frozen. */
    private void ice(Pen pen) {
        place(pen, variant % 3, 1, p -> p.line(0xffffff, 3, "M40 58L54 44M52 58L60 50"));
        if (variant % 2 == 0) {
            place(
                    pen,
                    (variant + 1) % 3,
                    1,
                    p -> p.line(ground.mark(0.2), 1.8, "M34 46L46 52L54 47L66 55M46 52L44 61"));
        }
    }

    private void swamp(Pen pen) {
        int pool = Hues.darker(Hues.mix(ground.hue(), 0x3f7f80, 0.45), 0.12);
        place(pen, 1, 1, p -> {
            p.patch(pool, "O48 52 19 9O58 58 13 7");
            p.line(Hues.lighter(pool, 0.4), 2, "M39 51H48");
            if (variant % 3 == 0) {
                p.patch(Hues.lighter(LEAF, 0.3), "O58 56 6 3.5");
            }
        });
        place(pen, 2, 1, p -> p.patch(pool, "O50 54 11 5"));
        place(pen, variant % 2 * 2, 1, p -> {
            p.line(Hues.darker(ground.hue(), 0.5), 2.4, "M46 60L43 38M51 60L54 33M55 60Q57 51 63 47M42 60L36 50");
            p.line(BARK, 5.5, "M43.5 43L42.5 35M53.5 39L54.4 30");
        });
    }

    private void forest(Pen pen) {
        Pen leafy = pen.inked(Hues.darker(ground.hue(), 0.68));
        if (cleared) {
            leafy.at(20, 20, 0.5, p -> tree(p, 0));
            leafy.at(82, 22, 0.44, p -> tree(p, 1));
            return;
        }
        int[] at = variant % 2 == 0 ? new int[] {29, 20, 73, 30, 38, 57} : new int[] {68, 17, 25, 33, 52, 55};
        for (int i = 0; i < 3; i++) {
            int slot = i;
            int jitter = (variant * 7 + i * 5) % 9 - 4;
            leafy.at(at[2 * i] + jitter, at[2 * i + 1] - jitter / 2.0, 0.6 + i * 0.05, p -> tree(p, slot));
        }
    }

    private void tree(Pen pen, int slot) {
        int kind = (variant / 2 + slot * 2) % 5;
        int hue = ground.isUsual()
                ? Hues.mix(ground.hue(), 0xa5c04a, kind * 0.12)
                : Hues.lighter(ground.hue(), kind * 0.06);
        pen.shadow("O54 92 30 9");
        pen.flat(BARK, "M44 60H56L58 92H42Z");
        if (kind < conifers()) {
            int needles = ground.isUsual() ? Hues.mix(hue, 0x1f6f5a, 0.5) : Hues.darker(hue, 0.06);
            pen.solid(needles, "SM50 0Q42 18 30 30H37Q30 44 20 53H29Q22 67 12 75Q30 83 50 82Z");
            pen.line(Hues.lighter(needles, 0.3), 4, "M46 18L41 26M42 40L35 49M36 62L29 70");
        } else {
            pen.solid(hue, "O50 46 32 28O50 26 21 19O27 52 18 18O73 52 18 18O34 34 16 16O67 34 15 15O50 62 20 14");
            pen.line(Hues.lighter(hue, 0.36), 4.5, "M36 27Q41 18 51 18M22 49Q24 43 30 42");
            pen.line(Hues.darker(hue, 0.25), 3.5, "M48 54Q54 59 60 53M60 39Q65 43 69 38");
        }
    }

    /** Of five trees: none in a wood as red as blossom or maple, and all in one as blue as frost. */
    private int conifers() {
        int warmth = (ground.hue() >> 16) - ((ground.hue() >> 8) & 0xff);
        if (warmth > 20) {
            return 0;
        }
        return (ground.hue() & 0xff) >= ((ground.hue() >> 8) & 0xff) ? 5 : 2;
    }

    private void hills(Pen pen) {
        Pen rocky = pen.inked(Hues.darker(ground.hue(), 0.66));
        if (cleared) {
            rocky.at(26, 20, 0.45, this::peak);
            return;
        }
        boolean left = variant % 2 == 0;
        rocky.at(left ? 69 : 31, 26 + variant % 3 * 3, 0.58, this::peak);
        rocky.at(left ? 42 : 54, 47, 0.76 + variant % 3 * 0.05, this::peak);
    }

    private void peak(Pen pen) {
        String body = "M2 86Q18 62 28 46L34 47Q42 26 50 14Q55 13 62 30L70 44L75 43Q86 64 98 86Q50 96 2 86Z";
        pen.patch(Hues.lighter(ground.hue(), 0.16), body);
        pen.patch(
                Hues.darker(ground.hue(), 0.22),
                "M51 14Q55 13 62 30L70 44L75 43Q86 64 98 86Q78 90 58 91L62 70L50 56L55 38Z");
        pen.patch(Hues.lighter(ground.hue(), 0.7), "M39 36Q44 23 50 14L55 38L49 33L45 40Z");
        pen.weighted(1.2).line("M2 86Q18 62 28 46L34 47Q42 26 50 14Q55 13 62 30L70 44L75 43Q86 64 98 86");
        pen.line(Hues.darker(ground.hue(), 0.35), 2.8, "M34 48L38 60M27 68L22 78M74 60L79 72");
    }
}
