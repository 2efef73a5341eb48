package koban.player.hud;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import javax.swing.JProgressBar;
import koban.board.art.Sprite;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import koban.player.effects.Animator;
import koban.player.effects.Tween;
import koban.player.parts.ScenePen;

/** A bar with its picture, name and number. It can show how much a planned walk would take from it. */
final class Meter extends JProgressBar {
    private final String name;
    private final Sprite sprite;
    private final Ink ink;
    private final boolean big;
    private final Animator animator;
    private double drawnFrom;
    private long planned;
    private long reserved;
    private Tween change = Tween.DONE;

    Meter(String name, Sprite sprite, Ink ink, boolean big, Animator animator) {
        this.name = name;
        this.sprite = sprite;
        this.ink = ink;
        this.big = big;
        this.animator = animator;
        Widgets.named(this, name);
    }

    void show(int value, int most, String text, boolean glide) {
        if (value != getValue()) {
            drawnFrom = drawn();
            change = glide ? animator.start(this, 320) : Tween.DONE;
        }
        // These repaint the bar where they change it.
        setMaximum(most);
        setValue(value);
        setString(text);
    }

    void plan(long cost) {
        if (planned != cost) {
            planned = cost;
            repaint();
        }
    }

    /** Hatches the part of the bar that may yet be taken unawares. */
    void reserve(long amount) {
        if (reserved != amount) {
            reserved = amount;
            repaint();
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(Theme.scale(100), Theme.scale(big ? 58 : 32));
    }

    @Override
    protected void paintComponent(Graphics g) {
        double unit = getHeight() / (big ? 58.0 : 32.0);
        double width = getWidth() / unit;
        ScenePen pen = ScenePen.over(g, getFont()).scaled(unit, unit);
        double line = big ? 16 : 10;
        double icon = big ? 32 : 20;
        boolean low = big && getValue() * 5L <= getMaximum();
        pen.sprite(sprite, icon / 2, line, icon);
        pen.bold(big ? 16 : 12).text(low ? name + " is low" : name, icon + 4, line, (low ? Ink.BAD : Ink.TEXT).color());
        ScenePen digits = pen.bold(big ? 28 : 13);
        digits.text(getString(), width - digits.width(getString()), line, (low ? Ink.BAD : Ink.TEXT).color());
        drawBar(pen.at(1, big ? 36 : 22), width - 2, big ? 20 : 9);
    }

    private void drawBar(ScenePen pen, double width, double height) {
        Shape track = ScenePen.box(0, 0, width, height, height);
        double perPoint = width / Math.max(1, getMaximum());
        double full = drawn() * perPoint;
        double kept = Math.max(0, full - planned * perPoint);
        pen.fill(track, Ink.TEXT.withAlpha(0.12));
        pen.within(new Rectangle2D.Double(-1, -1, full + 1, height + 2)).fill(track, ink.withAlpha(0.35));
        pen.within(new Rectangle2D.Double(-1, -1, kept + 1, height + 2)).fill(track, ink.color());
        double hatched = Math.min(full, reserved * perPoint);
        if (hatched > 0) {
            ScenePen inside = pen.within(track).within(new Rectangle2D.Double(0, 0, hatched, height));
            for (double x = -height; x < hatched; x += 7) {
                inside.line(new Line2D.Double(x, height, x + height, 0), ScenePen.RED, 2.4);
            }
            pen.within(track).line(new Line2D.Double(hatched, 0, hatched, height), ScenePen.INK, 1.4);
        }
        pen.line(track, Ink.TEXT.withAlpha(big ? 0.55 : 0.25), big ? 1.4 : 1);
    }

    private double drawn() {
        return change.between(drawnFrom, getValue());
    }
}
