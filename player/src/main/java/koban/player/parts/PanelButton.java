package koban.player.parts;

import java.awt.Dimension;
import java.awt.Insets;
import javax.swing.JButton;
import net.miginfocom.swing.MigLayout;

/** A button that holds other components, such as a picture and a few lines. Enter presses it, as Space does. */
public class PanelButton extends JButton {
    public PanelButton(String name, MigLayout layout, Runnable action) {
        setLayout(layout);
        setName(name);
        getAccessibleContext().setAccessibleName(name);
        setMargin(new Insets(0, 0, 0, 0));
        Controls.wire(this, action);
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
