package koban.player.parts;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Shape;
import javax.swing.Icon;
import koban.board.theme.Theme;

/** A key of the keyboard, as an icon. */
public record KeyCap(String key) implements Icon {
    @Override
    public void paintIcon(Component control, Graphics g, int x, int y) {
        ScenePen pen = ScenePen.over(g, control.getFont()).bold(Theme.scale(11));
        Color color = ScenePen.translucent(control.getForeground(), control.isEnabled() ? 0.85 : 0.35);
        Shape cap = ScenePen.box(x + 0.5, y + 0.5, getIconWidth() - 1, getIconHeight() - 1, Theme.scale(7));
        pen.fill(cap, ScenePen.translucent(color, 0.08));
        pen.line(cap, ScenePen.translucent(color, 0.4), 1);
        pen.centred(key, x + getIconWidth() / 2.0, y + getIconHeight() / 2.0, color);
    }

    @Override
    public int getIconWidth() {
        return Theme.scale(12 + 7 * key.length());
    }

    @Override
    public int getIconHeight() {
        return Theme.scale(19);
    }
}
