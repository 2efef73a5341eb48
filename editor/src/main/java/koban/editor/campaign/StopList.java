package koban.editor.campaign;

import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import koban.player.parts.ScenePen;

/** The cards of a campaign in one row, where a drag moves one. */
final class StopList extends JList<Stop> {
    interface Mover {
        void move(int from, int to);
    }

    private static final int NONE = -1;

    private final Mover mover;
    private int dragged = NONE;
    private int target = NONE;

    StopList(Forecasts forecasts, Mover mover) {
        this.mover = mover;
        Widgets.named(this, "Maps of the campaign");
        setLayoutOrientation(HORIZONTAL_WRAP);
        setVisibleRowCount(1);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setCellRenderer(new StopCard(forecasts));
        setOpaque(false);
    }

    @Override
    protected void processMouseEvent(MouseEvent event) {
        super.processMouseEvent(event);
        int from = dragged;
        int to = target;
        if (event.getID() == MouseEvent.MOUSE_PRESSED && SwingUtilities.isLeftMouseButton(event)) {
            dragged = locationToIndex(event.getPoint());
            target = dragged;
        } else if (event.getID() == MouseEvent.MOUSE_RELEASED) {
            dragged = NONE;
            target = NONE;
            setCursor(null);
            repaint();
            if (from != to && Math.max(from, to) < getModel().getSize()) {
                mover.move(from, to);
            }
        }
    }

    /** A list would take a drag for a change of selection. */
    @Override
    protected void processMouseMotionEvent(MouseEvent event) {
        if (event.getID() != MouseEvent.MOUSE_DRAGGED) {
            super.processMouseMotionEvent(event);
        } else if (dragged != NONE) {
            target = Math.max(0, Math.min(getModel().getSize() - 1, event.getX() / getFixedCellWidth()));
            setCursor(Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR));
            scrollRectToVisible(new Rectangle(event.getX(), 0, 1, 1));
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        if (dragged != target) {
            ScenePen pen = ScenePen.over(g, getFont());
            pen.fill(
                    new Rectangle(dragged * getFixedCellWidth(), 0, getFixedCellWidth(), getHeight()),
                    Ink.PAPER.withAlpha(0.6));
            int bar = Theme.scale(6);
            int gap = (target > dragged ? target + 1 : target) * getFixedCellWidth();
            int x = Math.max(0, Math.min(getWidth() - bar, gap - bar / 2));
            pen.fill(ScenePen.box(x, 0, bar, getHeight(), bar), Ink.ACCENT.color());
        }
    }
}
