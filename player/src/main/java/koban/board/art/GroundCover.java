package koban.board.art;

import java.util.Map;

/**
 * Strews a tile with the pictures of what grows or lies there. The bottom right corner stays quiet, for the cost.
 *
 * @param cleared whether a feature needs the middle of the tile
 */
record GroundCover(GroundStyle ground, int variant, boolean cleared) implements Drawing {
    static final int VARIANTS = 12;

    // Each layout is three places, from back to front.
    private static final int[][] LAYOUTS = {
        {30, 26, 72, 40, 34, 68}, {68, 22, 26, 42, 48, 72}, {50, 24, 76, 50, 26, 62}, {24, 24, 62, 42, 30, 76}
    };

    @Override
    public void draw(InkPen pen) {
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

    private void path(InkPen pen) {
        if (ground.isGrey()) {
            piece("paving-" + (variant % 3 + 1)).draw(pen);
            return;
        }
        place(pen, variant, piece("grit"));
        if (variant < 9) {
            place(pen, variant < 6 ? variant + 1 : 1, piece(variant < 6 ? "pebbles" : "ruts"));
        }
    }

    private void grass(InkPen pen) {
        // Grass that is far from green has been planted: golden with wheat, or else with flowers.
        if (ground.redness() > 20) {
            boolean wheat = ground.blueness() < -30;
            Drawing crop = inked(wheat ? "wheat" : "bloom", ground.hue(), Hues.mark(ground.hue(), wheat ? 0.36 : 0.4));
            for (int i = 0; i < 5; i++) {
                double y = (i < 3 ? 26 : 66) + (variant * 5 + i * 7) % 9 - 4;
                pen.at(i < 3 ? 22 + i * 28 : 26 + (i - 3) * 30, y, 1, crop);
            }
            return;
        }
        int blade = ground.isUsual() ? 0x6f9c45 : Hues.mark(ground.hue(), 0.24);
        place(pen, variant, piece("tuft", blade));
        if (variant == 2 || variant == 7) {
            place(pen, variant + 1, piece("flowers", variant == 7 && ground.isUsual() ? Hues.PINK : Hues.CREAM));
        } else {
            place(pen, variant + 1, piece("blades", variant % 2 == 0 ? blade : Hues.lighter(ground.hue(), 0.4)));
        }
    }

    private void sand(InkPen pen) {
        int ripple = ground.isUsual() ? 0xdfbf78 : Hues.mark(ground.hue(), 0.16);
        place(pen, variant, piece("ripples", ripple));
        place(pen, variant + 1, piece(variant == 5 && ground.isUsual() ? "shell" : "grains", ripple));
    }

    private void water(InkPen pen) {
        // Water that is nearly white has frozen.
        if (Hues.isLight(Hues.darker(ground.hue(), 0.32))) {
            place(pen, variant, piece("glint"));
            if (variant % 2 == 0) {
                place(pen, variant + 1, piece("crack"));
            }
            return;
        }
        pen.at(42 + variant * 5 % 18, 34 + variant * 7 % 22, 1, piece("wave"));
        if (variant % 3 == 0) {
            piece("swell").draw(pen);
        }
    }

    private void swamp(InkPen pen) {
        int pool = Hues.darker(Hues.mix(ground.hue(), 0x3f7f80, 0.45), 0.12);
        place(pen, 1, piece("pool", pool));
        if (variant % 3 == 0) {
            place(pen, 1, piece("lily-pad"));
        }
        place(pen, 2, piece("puddle", pool));
        place(pen, variant % 2 * 2, piece("reeds"));
    }

    private void forest(InkPen pen) {
        if (cleared) {
            pen.at(20, 20, 0.5, tree(0));
            pen.at(82, 22, 0.44, tree(1));
            return;
        }
        int[] at = variant % 2 == 0 ? new int[] {29, 20, 73, 30, 38, 57} : new int[] {68, 17, 25, 33, 52, 55};
        for (int i = 0; i < 3; i++) {
            int jitter = (variant * 7 + i * 5) % 9 - 4;
            pen.at(at[2 * i] + jitter, at[2 * i + 1] - jitter / 2.0, 0.6 + i * 0.05, tree(i));
        }
    }

    /** There is no conifer in a wood as red as blossom or maple, and nothing else in one as blue as frost. */
    private Drawing tree(int slot) {
        int kind = (variant / 2 + slot * 2) % 5;
        boolean conifer = ground.redness() <= 20 && (kind < 2 || ground.blueness() >= 0);
        int hue = ground.isUsual()
                ? Hues.mix(ground.hue(), 0xa5c04a, kind * 0.12)
                : Hues.lighter(ground.hue(), kind * 0.06);
        int needles = ground.isUsual() ? Hues.mix(hue, 0x1f6f5a, 0.5) : Hues.darker(hue, 0.06);
        return inked(conifer ? "conifer" : "tree", conifer ? needles : hue, Hues.darker(ground.hue(), 0.68));
    }

    private void hills(InkPen pen) {
        Drawing peak = inked("peak", ground.hue(), Hues.darker(ground.hue(), 0.66));
        if (cleared) {
            pen.at(26, 20, 0.45, peak);
            return;
        }
        boolean left = variant % 2 == 0;
        pen.at(left ? 69 : 31, 26 + variant % 3 * 3, 0.58, peak);
        pen.at(left ? 42 : 54, 47, 0.76 + variant % 3 * 0.05, peak);
    }

    private void place(InkPen pen, int slot, Drawing drawing) {
        int[] layout = LAYOUTS[variant % LAYOUTS.length];
        pen.at(layout[slot % 3 * 2], layout[slot % 3 * 2 + 1], 1, drawing);
    }

    private Drawing piece(String name) {
        return piece(name, ground.hue());
    }

    private static Drawing inked(String name, int tint, int ink) {
        return new Picture("scenery/" + name, Map.of("tint", tint, "ink", ink));
    }

    private static Drawing piece(String name, int tint) {
        return new Picture("scenery/" + name, tint);
    }
}
