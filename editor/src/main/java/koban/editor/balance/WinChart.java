package koban.editor.balance;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.text.NumberFormat;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.On;
import koban.map.Limits;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.jspecify.annotations.Nullable;

/** The chart of win rate against start energy. A click sets the energy. */
final class WinChart extends JPanel {
    private static final double ROOM_FOR_LABEL = 0.22;
    private static final double SELDOM = 0.2;
    private static final BasicStroke DASHED =
            new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {4, 3}, 0);

    /** All that the picture depends on, besides the theme. With no curve, the note stands in for it. */
    record Content(@Nullable Curve curve, @Nullable Curve careful, boolean fresh, String note) {}

    private Content content = new Content(null, null, false, "");
    private Rectangle2D plotArea = new Rectangle2D.Double();

    WinChart(IntConsumer setEnergy) {
        setName("chart");
        getAccessibleContext().setAccessibleName("Win rate against start energy");
        setOpaque(false);
        setToolTipText("");
        On.click(this, event -> {
            Integer energy = energyAt(event);
            if (energy != null && SwingUtilities.isLeftMouseButton(event)) {
                setEnergy.accept(energy);
            }
        });
    }

    void show(Content next) {
        if (!next.equals(content)) {
            content = next;
            setCursor(next.curve == null ? null : Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
            repaint();
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(Theme.scale(200), Theme.scale(156));
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(0, getPreferredSize().height);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        Integer energy = energyAt(event);
        return energy == null ? null : "Click to set the energy to %,d".formatted(energy);
    }

    private @Nullable Integer energyAt(MouseEvent event) {
        Curve curve = content.curve;
        if (curve == null || !plotArea.contains(event.getPoint())) {
            return null;
        }
        double along = (event.getX() - plotArea.getX()) / plotArea.getWidth();
        return Limits.ENERGY.clamp(Math.round(along * widthOf(curve)));
    }

    private static double widthOf(Curve curve) {
        return 1.04 * curve.rates().get(curve.rates().size() - 1).energy();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        ChartRenderingInfo drawn = new ChartRenderingInfo(null);
        JFreeChart chart = new JFreeChart(null, getFont(), plot(), false);
        chart.setBackgroundPaint(null);
        chart.setPadding(RectangleInsets.ZERO_INSETS);
        chart.setTextAntiAlias(true);
        chart.draw(g, new Rectangle2D.Double(0, 0, getWidth(), getHeight()), drawn);
        plotArea = drawn.getPlotInfo().getDataArea();
        g.dispose();
    }

    private XYPlot plot() {
        Font small = getFont().deriveFont(getFont().getSize2D() * 0.8f);
        NumberAxis energy = axis("Start energy", small);
        energy.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
        energy.setTickLabelInsets(new RectangleInsets(3, 7, 0, 7));
        NumberAxis rate = axis(null, small);
        rate.setRange(0, 1.04);
        rate.setTickUnit(new NumberTickUnit(0.25, NumberFormat.getPercentInstance()));
        XYPlot plot = new XYPlot(null, energy, rate, renderer());
        plot.setInsets(new RectangleInsets(4, 0, 0, 6));
        plot.setBackgroundPaint(Ink.CARD.color());
        plot.setOutlinePaint(Ink.LINE.color());
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(Ink.LINE.withAlpha(0.7));
        plot.setRangeGridlineStroke(new BasicStroke(0.7f));
        plot.setNoDataMessage(content.note);
        plot.setNoDataMessageFont(getFont());
        plot.setNoDataMessagePaint(Ink.MUTED.color());
        Curve curve = content.curve;
        energy.setTickLabelsVisible(curve != null);
        plot.setRangeGridlinesVisible(curve != null);
        if (curve != null) {
            energy.setRange(0, widthOf(curve));
            plot.setDataset(dataset(curve));
            for (ValueMarker label : List.of(ownMarker(curve, small), leastMarker(curve, small))) {
                // The lines go behind, so that neither strikes out the other's label.
                plot.addDomainMarker(
                        new ValueMarker(label.getValue(), label.getLabelPaint(), DASHED), Layer.BACKGROUND);
                plot.addDomainMarker(label);
            }
        }
        return plot;
    }

    /** The curve rises from the bottom left to the top right, which leaves the other two corners for labels. */
    private static ValueMarker leastMarker(Curve curve, Font font) {
        Integer fair = curve.fair();
        int energy = fair == null ? curve.least() : fair;
        TextAnchor side = hasRoomLeftOf(energy, curve) ? TextAnchor.TOP_RIGHT : TextAnchor.TOP_LEFT;
        return marker(fair == null ? "least" : "fair", energy, Ink.MUTED, font, RectangleAnchor.TOP, side);
    }

    /** Where the bot seldom wins, the curve runs along the bottom, and the label stands clear above it. */
    private static ValueMarker ownMarker(Curve curve, Font font) {
        int own = curve.trials().map().settings().energy();
        if (curve.rates().stream().noneMatch(rate -> rate.energy() <= own && rate.rate() > SELDOM)) {
            TextAnchor side = hasRoomLeftOf(own, curve) ? TextAnchor.CENTER_RIGHT : TextAnchor.CENTER_LEFT;
            return marker("now", own, Ink.ACCENT, font, RectangleAnchor.CENTER, side);
        }
        TextAnchor side =
                own < (1 - ROOM_FOR_LABEL) * widthOf(curve) ? TextAnchor.BOTTOM_LEFT : TextAnchor.BOTTOM_RIGHT;
        return marker("now", own, Ink.ACCENT, font, RectangleAnchor.BOTTOM, side);
    }

    private static boolean hasRoomLeftOf(int energy, Curve curve) {
        return energy > ROOM_FOR_LABEL * widthOf(curve);
    }

    private DeviationRenderer renderer() {
        DeviationRenderer renderer = new DeviationRenderer(true, false);
        List<ChartLine> lines = List.of(ChartLine.BOT, ChartLine.CAREFUL);
        for (int i = 0; i < lines.size(); i++) {
            Color color = (content.fresh ? lines.get(i).ink() : Ink.MUTED).color();
            renderer.setSeriesPaint(i, color);
            renderer.setSeriesFillPaint(i, color);
            renderer.setSeriesStroke(i, lines.get(i).stroke());
        }
        renderer.setAlpha(0.22f);
        return renderer;
    }

    private YIntervalSeriesCollection dataset(Curve curve) {
        YIntervalSeriesCollection dataset = new YIntervalSeriesCollection();
        dataset.addSeries(series(curve, "Bot"));
        Curve careful = content.careful;
        if (careful != null) {
            YIntervalSeries series = series(careful, "Careful");
            if (careful.fair() != null) {
                // From the fair energy on, the proof stands in for games.
                series.add(Math.max(widthOf(curve), widthOf(careful)), 1, 1, 1);
            }
            dataset.addSeries(series);
        }
        return dataset;
    }

    private static YIntervalSeries series(Curve curve, String name) {
        YIntervalSeries series = new YIntervalSeries(name);
        curve.rates().forEach(rate -> series.add(rate.energy(), rate.rate(), rate.low(), rate.high()));
        return series;
    }

    private static NumberAxis axis(@Nullable String title, Font font) {
        NumberAxis axis = new NumberAxis(title);
        axis.setLabelFont(font);
        axis.setLabelPaint(Ink.MUTED.color());
        axis.setLabelInsets(RectangleInsets.ZERO_INSETS);
        axis.setTickLabelFont(font);
        axis.setTickLabelPaint(Ink.MUTED.color());
        axis.setAxisLineVisible(false);
        axis.setTickMarksVisible(false);
        return axis;
    }

    private static ValueMarker marker(
            String name, int energy, Ink ink, Font font, RectangleAnchor end, TextAnchor corner) {
        ValueMarker marker = new ValueMarker(energy, ink.withAlpha(0), DASHED);
        marker.setAlpha(1);
        marker.setLabel(" %s %,d ".formatted(name, energy));
        marker.setLabelFont(font.deriveFont(Font.BOLD));
        marker.setLabelPaint(ink.color());
        marker.setLabelBackgroundColor(Ink.CARD.withAlpha(0.8));
        marker.setLabelAnchor(end);
        marker.setLabelTextAnchor(corner);
        return marker;
    }
}
