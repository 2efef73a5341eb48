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
record Scenery(GroundStyle ground, int variant, boolean cleared) implements Drawing {
    static final int VARIANTS = 12;

    // Each layout is three places, from back to front.
    private static final int[][] LAYOUTS = {
        {30, 26, 72, 40, 34, 68}, {68, 22, 26, 42, 48, 72}, {50, 24, 76, 50, 26, 62}, {24, 24, 62, 42, 30, 76}
    };

    @Override
    public void draw(InkPen pen) {
        switch (ground.look()) {
            case PATH -> {
                if (ground.isGrey()) {
                    paving(pen);
                } else {
                    path(pen);
                }
            }
            case GRASS -> {
                if (ground.redness() > 20) {
                    crop(pen);
                } else {
                    grass(pen);
                }
            }
            case SAND -> sand(pen);
            case FOREST -> new Skyline(ground, variant, cleared).forest(pen);
            case SWAMP -> swamp(pen);
            case HILLS -> new Skyline(ground, variant, cleared).hills(pen);
            case WATER -> water(pen);
            case WALL -> new Wall(ground.hue(), 0, 0).draw(pen);
        }
    }

    @Override
    public int bleed() {
        return 24;
    }

    private void place(InkPen pen, int slot, double scale, Drawing drawing) {
        int[] layout = LAYOUTS[variant % LAYOUTS.length];
        pen.at(layout[2 * slot], layout[2 * slot + 1], scale, drawing);
    }

    private void path(InkPen pen) {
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

    private void paving(InkPen pen) {
        String[] flags = {"R8 8 48 36 7R44 52 48 40 7", "R8 52 40 40 7R50 8 42 36 7", "R8 8 34 40 7R26 56 50 36 7"};
        String[] others = {"R62 8 30 36 7R8 52 30 40 7", "R8 8 36 36 7R54 52 38 40 7", "R48 8 44 40 7"};
        pen.line(ground.mark(0.13), 2.4, flags[variant % 3]);
        pen.patch(Hues.lighter(ground.hue(), 0.16), flags[variant % 3]);
        pen.line(ground.mark(0.08), 2.4, others[variant % 3]);
    }

    /** Grass that is far from green has been planted: golden with wheat, or else with flowers. */
    private void crop(InkPen pen) {
        for (int i = 0; i < 5; i++) {
            double x = i < 3 ? 22 + i * 28 : 26 + (i - 3) * 30;
            double y = (i < 3 ? 26 : 66) + (variant * 5 + i * 7) % 9 - 4;
            pen.at(x, y, 1, ground.blueness() < -30 ? this::wheat : this::bloom);
        }
    }

    private void wheat(InkPen pen) {
        pen.line(ground.mark(0.36), 2, "M50 66V50M48 66L42 52M52 66L58 52");
        pen.inked(ground.mark(0.36))
                .weighted(0.5)
                .flat(Hues.lighter(ground.hue(), 0.5), "O50 43 3 8O41 47 2.6 6.5O59 47 2.6 6.5");
    }

    private void bloom(InkPen pen) {
        pen.patch(LEAF, "O43 59 6 3O57 59 6 3");
        pen.inked(ground.mark(0.4))
                .weighted(0.5)
                .flat(Hues.lighter(ground.hue(), 0.65), "O45 50 4.5 4.5O55 50 4.5 4.5O50 45 4.5 4.5O50 55 4.5 4.5");
        pen.patch(AMBER, "O50 50 2.8 2.8");
    }

    private void grass(InkPen pen) {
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

    private static void flowers(InkPen pen, int petal) {
        pen.patch(petal, "O41 48 3 3O49 48 3 3O45 44 3 3O45 52 3 3O58 57 3.2 3.2");
        pen.patch(AMBER, "O45 48 2.2 2.2O58 57 1.2 1.2");
    }

    private void sand(InkPen pen) {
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

    private void water(InkPen pen) {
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
    private void ice(InkPen pen) {
        place(pen, variant % 3, 1, p -> p.line(0xffffff, 3, "M40 58L54 44M52 58L60 50"));
        if (variant % 2 == 0) {
            place(
                    pen,
                    (variant + 1) % 3,
                    1,
                    p -> p.line(ground.mark(0.2), 1.8, "M34 46L46 52L54 47L66 55M46 52L44 61"));
        }
    }

    private void swamp(InkPen pen) {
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
}
