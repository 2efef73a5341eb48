package koban.board.art;

import static koban.board.art.Hues.BARK;

/** The scenery that stands tall: trees and peaks. */
record Skyline(GroundStyle ground, int variant, boolean cleared) {
    void forest(InkPen pen) {
        InkPen leafy = pen.inked(Hues.darker(ground.hue(), 0.68));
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

    private void tree(InkPen pen, int slot) {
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
        if (ground.redness() > 20) {
            return 0;
        }
        return ground.blueness() >= 0 ? 5 : 2;
    }

    void hills(InkPen pen) {
        InkPen rocky = pen.inked(Hues.darker(ground.hue(), 0.66));
        if (cleared) {
            rocky.at(26, 20, 0.45, this::peak);
            return;
        }
        boolean left = variant % 2 == 0;
        rocky.at(left ? 69 : 31, 26 + variant % 3 * 3, 0.58, this::peak);
        rocky.at(left ? 42 : 54, 47, 0.76 + variant % 3 * 0.05, this::peak);
    }

    private void peak(InkPen pen) {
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
