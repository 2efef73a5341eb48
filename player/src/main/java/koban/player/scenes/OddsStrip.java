package koban.player.scenes;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import koban.map.Odds;
import koban.player.parts.ScenePen;

/** The numbers 1 to 100 as a strip, divided among what they lead to. */
record OddsStrip(Odds odds, double width) {
    private static final int HEIGHT = 44;

    /** The middle of a roll's place on the strip. */
    double placeOf(double roll) {
        return (roll - 0.5) * width / 100;
    }

    void draw(ScenePen pen) {
        Shape whole = ScenePen.box(0, 0, width, HEIGHT, 12);
        drawBand(pen, whole, 0, odds.trap(), new Color(0xe59a88), "Trap");
        drawBand(pen, whole, odds.trap(), odds.nothing(), new Color(0xded3bc), "Nothing");
        drawBand(pen, whole, 100 - odds.piece(), odds.piece(), ScenePen.GOLD, "Piece");
        pen.line(whole, ScenePen.INK, 1.6);
    }

    private void drawBand(ScenePen pen, Shape whole, int before, int percent, Color color, String name) {
        if (percent == 0) {
            return;
        }
        Rectangle2D band = new Rectangle2D.Double(before * width / 100, 0, percent * width / 100, HEIGHT);
        pen.within(band).fill(whole, color);
        if (before > 0) {
            pen.line(new Line2D.Double(band.getX(), 0, band.getX(), HEIGHT), ScenePen.INK, 1.2);
        }
        ScenePen letters = pen.bold(13);
        if (letters.width(name) < band.getWidth()) {
            letters.centred(name, band.getCenterX(), 14, ScenePen.INK);
            pen.plain(12).centred((before + 1) + "–" + (before + percent), band.getCenterX(), 31, ScenePen.INK);
        }
    }
}
