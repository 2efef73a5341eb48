package koban.player.hud;

import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.function.IntConsumer;
import javax.swing.JPanel;
import koban.analysis.fair.Outlook;
import koban.analysis.fair.Review;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.player.attempt.Debrief;
import koban.player.parts.ScenePen;
import koban.player.playfield.BoardNote;

/** A finished game from its first action to its last: solid while the win was sure, hatched while it was not. */
public final class LuckStrip extends JPanel {
    private static final int HEIGHT = 52;
    private static final int MARGIN = 16;
    private static final int TOP = 27;
    private static final int THICKNESS = 19;

    private final Debrief debrief;
    private final int actions;
    private int chosen = -1;

    /** A click tells the index of the step from which an action was taken. */
    public LuckStrip(Debrief debrief, IntConsumer choose) {
        this.debrief = debrief;
        actions = debrief.steps().size() - 1;
        Widgets.named(this, "Luck strip");
        getAccessibleContext().setAccessibleDescription(Hindsight.luck(debrief));
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        On.click(this, click -> choose.accept(indexAt(click.getX() / unit())));
    }

    public void choose(int index) {
        chosen = index;
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, Theme.scale(HEIGHT));
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        ScenePen pen = ScenePen.over(g, getFont()).scaled(unit(), unit());
        double width = actions * pitch();
        Shape track = ScenePen.box(MARGIN, TOP, width, THICKNESS, 12);
        int from = 0;
        for (int to = 1; to <= actions; to++) {
            if (to == actions || outlookAfter(to) != outlookAfter(from)) {
                drawSpan(pen, track, from, to);
                from = to;
            }
        }
        for (int index = 1; pitch() >= 8 && index < actions; index++) {
            pen.line(
                    new Line2D.Double(left(index), TOP + 1, left(index), TOP + THICKNESS - 1),
                    Ink.PAPER.withAlpha(0.7),
                    1);
        }
        pen.line(track, Ink.TEXT.withAlpha(0.6), 1.4);
        for (Review.Slip slip : debrief.review().slips()) {
            double x = left(slip.index() + 0.5);
            pen.inked(ScenePen.disc(x, TOP + THICKNESS / 2.0, 12), ScenePen.RED);
            pen.bold(16).centred("!", x, TOP + THICKNESS / 2.0, Color.WHITE);
        }
        if (chosen >= 0) {
            pen.line(ScenePen.box(left(chosen) - 1, TOP - 4, pitch() + 2, THICKNESS + 8, 8), Ink.TEXT.color(), 2.5);
        }
        drawKey(pen, width);
    }

    private void drawSpan(ScenePen pen, Shape track, int from, int to) {
        Outlook outlook = outlookAfter(from);
        ScenePen inside = pen.within(new Rectangle2D.Double(left(from), TOP, left(to) - left(from), THICKNESS));
        inside.fill(
                track,
                switch (outlook) {
                    case SURE -> BoardNote.SURE;
                    case CHANCY -> BoardNote.CHANCY;
                    case UNKNOWN -> Ink.LINE.color();
                });
        for (double x = left(from) - THICKNESS; outlook == Outlook.CHANCY && x < left(to); x += 8) {
            inside.within(track)
                    .line(
                            new Line2D.Double(x, TOP + THICKNESS, x + THICKNESS, TOP),
                            ScenePen.translucent(ScenePen.INK, 0.3),
                            2);
        }
    }

    private void drawKey(ScenePen pen, double width) {
        Review.Slip slip = debrief.review().slip();
        String title = slip == null ? Hindsight.luck(debrief) : "Solid: the win was sure. Hatched: it was not.";
        String how = slip == null ? "Click a step to look back" : "Click the ! or press B for the better step";
        double x = MARGIN + width - pen.plain(13).width(how);
        // Where both do not fit, the result beside the strip already says for how long the win was sure.
        boolean both = x > 2 * MARGIN + pen.bold(13).width(title);
        if (both) {
            pen.bold(13).text(title, MARGIN, 13, Ink.TEXT.color());
        }
        pen.plain(13).text(how, both ? x : MARGIN, 13, Ink.MUTED.color());
    }

    /** A slip's mark may be wider than its step. */
    private int indexAt(double x) {
        return debrief.review().slips().stream()
                .map(Review.Slip::index)
                .filter(index -> Math.abs(left(index + 0.5) - x) <= 12)
                .findFirst()
                .orElse(Math.max(0, Math.min(actions - 1, (int) ((x - MARGIN) / pitch()))));
    }

    private Outlook outlookAfter(int index) {
        return debrief.review().outlooks().get(index + 1);
    }

    private double left(double index) {
        return MARGIN + index * pitch();
    }

    private double pitch() {
        return (getWidth() / unit() - 2 * MARGIN) / actions;
    }

    private static double unit() {
        return Theme.scale(100) / 100.0;
    }
}
