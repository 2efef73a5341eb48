package koban.board.widgets;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import javax.swing.Icon;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.map.Limits;

/** A danger or wealth level as a row of dots, filled up to the level. */
public record Pips(int level, Ink ink) implements Icon {
    @Override
    public void paintIcon(Component control, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        FlatUIUtils.setRenderingHints(g);
        g.setColor(ink.color());
        double pitch = getIconHeight();
        for (int i = 0; i < Limits.LEVEL.max(); i++) {
            Ellipse2D dot = new Ellipse2D.Double(x + (i + 0.15) * pitch, y + 0.15 * pitch, 0.7 * pitch, 0.7 * pitch);
            g.draw(dot);
            if (i < level) {
                g.fill(dot);
            }
        }
        g.dispose();
    }

    @Override
    public int getIconWidth() {
        return Limits.LEVEL.max() * getIconHeight();
    }

    @Override
    public int getIconHeight() {
        return Theme.scale(11);
    }
}
