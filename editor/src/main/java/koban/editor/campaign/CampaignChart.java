package koban.editor.campaign;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import javax.swing.JPanel;
import javax.swing.Scrollable;
import koban.analysis.bots.SimulationReport;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.editor.balance.Headline;
import koban.player.parts.ScenePen;

/** The difficulty curve, with each map's card under its point. It scrolls only when the cards would get too narrow. */
final class CampaignChart extends JPanel implements Scrollable {
    private static final int NARROWEST_CARD = 100;
    private static final int WIDEST_CARD = 300;
    private static final int AXIS = 36;

    private final StopList list;
    private final Forecasts forecasts;

    CampaignChart(StopList list, Forecasts forecasts) {
        super(null);
        this.list = list;
        this.forecasts = forecasts;
        add(list);
    }

    @Override
    public void doLayout() {
        int axis = Theme.scale(AXIS);
        int card = Math.max(1, Math.min(Theme.scale(WIDEST_CARD), (getWidth() - axis) / Math.max(1, count())));
        int height = Theme.scale(StopCard.WORDS_HEIGHT) + Math.min(card * 3 / 4, getHeight() / 3);
        list.setFixedCellWidth(card);
        list.setFixedCellHeight(height);
        list.setBounds(axis, getHeight() - height, card * count(), height);
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        ScenePen pen = ScenePen.over(g, getFont());
        for (double rate : new double[] {0, 0.25, 0.5, 0.75, 1}) {
            pen.line(
                    new Line2D.Double(list.getX(), y(rate), list.getX() + list.getWidth(), y(rate)),
                    Ink.LINE.color(),
                    1);
            pen.plain(Theme.scale(11)).text(Headline.percent(rate), 0, y(rate), Ink.MUTED.color());
        }
        SimulationReport before = null;
        for (int i = 0; i < count(); i++) {
            SimulationReport tries = forecasts.firstTries(i);
            if (tries != null) {
                double y = y(tries.winRate());
                if (before != null) {
                    pen.line(
                            new Line2D.Double(x(i - 1), y(before.winRate()), x(i), y),
                            Ink.ACCENT.color(),
                            Theme.scale(2));
                }
                double high = y(tries.winRateHigh());
                pen.line(
                        new Line2D.Double(x(i), y(tries.winRateLow()), x(i), high),
                        Ink.ACCENT.withAlpha(0.3),
                        Theme.scale(6));
                pen.fill(ScenePen.disc(x(i), y, Theme.scale(i == list.getSelectedIndex() ? 7 : 5)), Ink.ACCENT.color());
                pen.bold(Theme.scale(13))
                        .centred(Headline.percent(tries.winRate()), x(i), high - Theme.scale(17), Ink.TEXT.color());
            }
            before = tries;
        }
    }

    private int count() {
        return list.getModel().getSize();
    }

    private double x(int index) {
        return list.getX() + (index + 0.5) * list.getFixedCellWidth();
    }

    private double y(double rate) {
        int top = Theme.scale(28);
        return top + (1 - rate) * (list.getY() - Theme.scale(12) - top);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(Theme.scale(AXIS + NARROWEST_CARD * count()), 0);
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return Theme.scale(NARROWEST_CARD / 4);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.width;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return true;
    }
}
