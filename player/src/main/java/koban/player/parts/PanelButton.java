package koban.player.parts;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Insets;
import javax.swing.JButton;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import net.miginfocom.swing.MigLayout;

/** A button that holds other components, such as a picture and a few lines. Enter presses it, as Space does. */
public class PanelButton extends JButton {
    public PanelButton(String name, MigLayout layout, Runnable action) {
        setLayout(layout);
        Widgets.named(this, name);
        setMargin(new Insets(0, 0, 0, 0));
        Controls.wire(this, action);
    }

    /** The theme's thin ring is lost beside a picture, and on a button in the accent colour. */
    @Override
    protected void paintBorder(Graphics g) {
        super.paintBorder(g);
        if (isFocusOwner()) {
            ScenePen.over(g, getFont())
                    .line(
                            ScenePen.box(1.5, 1.5, getWidth() - 3, getHeight() - 3, Theme.scale(10)),
                            Ink.TEXT.color(),
                            3);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return getLayout().preferredLayoutSize(this);
    }

    @Override
    public Dimension getMinimumSize() {
        return getLayout().minimumLayoutSize(this);
    }

    @Override
    public Dimension getMaximumSize() {
        return new Dimension(Short.MAX_VALUE, Short.MAX_VALUE);
    }
}
