package koban.player.parts;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.geom.Point2D;
import javax.swing.JPanel;
import koban.board.theme.Theme;

/** A drawing at a size of its own, scaled to the room that it is given. */
public abstract class ScaledDrawing extends JPanel {
    private final int designWidth;
    private final int designHeight;

    protected ScaledDrawing(int designWidth, int designHeight) {
        this.designWidth = designWidth;
        this.designHeight = designHeight;
        setOpaque(false);
    }

    protected abstract void draw(ScenePen pen);

    /** Says in words what the picture shows, for a screen reader. */
    protected final void describe(String words) {
        getAccessibleContext().setAccessibleName(words);
    }

    /** A point of the component, in the drawing's own units. */
    protected final Point2D inDrawing(Point point) {
        return new Point2D.Double(
                (point.x - getWidth() / 2.0) / zoom() + designWidth / 2.0,
                (point.y - getHeight() / 2.0) / zoom() + designHeight / 2.0);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(Theme.scale(designWidth), Theme.scale(designHeight));
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(designWidth / 3, designHeight / 3);
    }

    @Override
    protected final void paintComponent(Graphics g) {
        super.paintComponent(g);
        draw(ScenePen.over(g, getFont())
                .at(getWidth() / 2.0, getHeight() / 2.0)
                .scaled(zoom(), zoom())
                .at(-designWidth / 2.0, -designHeight / 2.0));
    }

    private double zoom() {
        return Math.min(getWidth() / (double) designWidth, getHeight() / (double) designHeight);
    }
}
