package koban.editor.panels;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Pips;
import koban.map.Limits;

/** Danger or wealth as a row of dots to click. To the keyboard and to screen readers it is a slider. */
final class LevelSlider extends JSlider {
    private static final int PITCH = 21;

    private final Ink ink;

    LevelSlider(Ink ink) {
        super(Limits.LEVEL.min(), Limits.LEVEL.max());
        this.ink = ink;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(Theme.scale(PITCH) * (getMaximum() + 1), Theme.scale(PITCH));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setColor(getBackground());
        g.fillRect(0, 0, getWidth(), getHeight());
        FlatUIUtils.setRenderingHints(g);
        g.translate(0, (getHeight() - pitch()) / 2);
        g.setColor(Ink.TEXT.color());
        String number = String.valueOf(getValue());
        int baseline =
                (pitch() + g.getFontMetrics().getAscent() - g.getFontMetrics().getDescent()) / 2;
        FlatUIUtils.drawString(this, g, number, pitch() * getMaximum() + pitch() / 3, baseline);
        if (hasFocus()) {
            g.setColor(Ink.ACCENT.withAlpha(0.5));
            g.drawRoundRect(0, 0, pitch() * getMaximum(), pitch() - 1, pitch(), pitch());
        }
        Pips pips = new Pips(getValue(), ink);
        double grown = (double) pitch() / pips.getIconHeight();
        g.scale(grown, grown);
        pips.paintIcon(this, g, 0, 0);
        g.dispose();
    }

    @Override
    protected void processMouseEvent(MouseEvent event) {
        if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            processMouseMotionEvent(event);
        }
    }

    @Override
    protected void processMouseMotionEvent(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event)) {
            setValue(event.getX() / pitch() + 1);
        }
    }

    /** The slider's delegate repaints only where its own thumb would be. */
    @Override
    protected void fireStateChanged() {
        super.fireStateChanged();
        repaint();
    }

    /** The dots draw closer in a narrow panel, to leave room for the number. */
    private int pitch() {
        return Math.max(1, Math.min(Theme.scale(PITCH), getWidth() / (getMaximum() + 1)));
    }
}
