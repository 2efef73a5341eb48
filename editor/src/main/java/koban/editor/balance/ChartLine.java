package koban.editor.balance;

import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;
import koban.board.theme.Ink;
import koban.board.theme.Theme;

/** How a curve is drawn. As an icon, it is the legend beside the curve's figure. */
record ChartLine(Ink ink, BasicStroke stroke) implements Icon {
    static final ChartLine BOT =
            new ChartLine(Ink.GOOD, new BasicStroke(2.2f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    static final ChartLine CAREFUL = new ChartLine(
            Ink.TEXT, new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3, 2}, 0));

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setColor(ink.color());
        g.setStroke(stroke);
        g.drawLine(x + 1, y + 1, x + getIconWidth() - 2, y + 1);
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return Theme.scale(16);
    }

    @Override
    public int getIconHeight() {
        return 2;
    }
}
