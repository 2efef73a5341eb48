package koban.board.art;

import static koban.board.art.Hues.GOLD;

/** A bonus or a penalty, with what it gives or takes. */
record Surprise(Drawing picture, boolean gain, int energy, int ryo, boolean spent) implements Drawing {
    private static final double TEXT = 24;

    @Override
    public void draw(InkPen pen) {
        pen.at(47, 52, 0.98, picture);
        if (spent) {
            pen.fade(0.55f);
        }
        double y = 17;
        if (energy > 0) {
            tag(pen, energy, y, gain ? 0x27794a : 0xb8301f);
            y += 30;
        }
        if (ryo > 0) {
            double left = tag(pen, ryo, y, GOLD);
            pen.at(left - 3, y, 0.3, new Picture("emblems/ryo"));
        }
    }

    /** Returns the tag's left edge. */
    private double tag(InkPen pen, int amount, double y, int hue) {
        String text = (gain ? "+" : "−") + brief(amount);
        double size = text.length() > 4 ? TEXT * 0.8 : TEXT;
        double width = Lettering.width(text, size);
        Lettering.tag(pen, text, 91 - width / 2, y, size, hue);
        return 85 - width;
    }

    private static String brief(int amount) {
        if (amount < 10_000) {
            return Integer.toString(amount);
        }
        return amount < 1_000_000 ? amount / 1_000 + "k" : amount / 1_000_000 + "M";
    }
}
