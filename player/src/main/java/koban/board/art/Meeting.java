package koban.board.art;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.TreeSet;
import koban.map.Look;

/** The floor around the corner where four tiles meet, clockwise from the top left: shores, banks and verges. */
record Meeting(Ground a, Ground b, Ground c, Ground d, int variant) implements Drawing {
    private static final String BOX = "R-5 -5 110 110 0";

    @Override
    public void draw(Pen pen) {
        List<Ground> layers = List.copyOf(new TreeSet<>(List.of(a, b, c, d)));
        for (int i = 0; i < layers.size(); i++) {
            Ground layer = layers.get(i);
            Shape own = i == 0 ? Figure.of(BOX).body() : covered(layer);
            pen.fill(layer.floor(), own);
            if (i + 1 < layers.size()) {
                Ground above = layers.get(i + 1);
                if (i == 0) {
                    rim(pen, layer, above);
                } else {
                    pen.within(own, inner -> rim(inner, layer, above));
                }
            }
            if (i > 0) {
                pen.stroke(Hues.darker(layer.floor(), 0.42), 2.4, own);
            }
        }
    }

    /** What a layer shows along the edge of the next one up. */
    private void rim(Pen pen, Ground layer, Ground above) {
        Shape land = covered(above);
        if (layer.look() != Look.WATER) {
            pen.fill(Hues.darker(layer.floor(), 0.14), lowered(land, 5));
        } else if (above.look() == Look.WATER) {
            pen.stroke(Hues.mix(layer.hue(), above.hue(), 0.5), 16, land);
        } else {
            Shape bank = lowered(land, 9);
            pen.stroke(Hues.lighter(layer.hue(), 0.2), 42, bank);
            pen.stroke(Hues.lighter(layer.hue(), 0.8), 12, bank);
            pen.stroke(Hues.lighter(layer.hue(), 0.8), 12, land);
            pen.stroke(0x5a4030, 2.4, bank);
            pen.fill(0x9c7650, bank);
        }
    }

    private Shape covered(Ground layer) {
        List<Ground> corners = List.of(a, b, c, d);
        int set = 0;
        for (int i = 0; i < corners.size(); i++) {
            set |= corners.get(i).compareTo(layer) >= 0 ? 1 << i : 0;
        }
        return Coast.of(set, variant);
    }

    static Shape lowered(Shape shape, double by) {
        return AffineTransform.getTranslateInstance(0, by).createTransformedShape(shape);
    }
}
