package koban.editor.pictures;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import koban.board.pictures.OwnPicture;
import koban.board.theme.Ink;
import koban.editor.controls.Form;
import koban.fields.Range;
import koban.format.text.Numbers;
import koban.map.Limits;

/** Fits a map's grid to a picture: drag it or its edges, and say how many tiles lie between them. */
final class BackdropDialog extends PictureView {
    private static final Range OFFSET = new Range(-100_000, 100_000);
    private static final Range LENGTH = new Range(1, 100_000);
    private static final int GRIP = 10;

    private final OwnPicture picture;
    private final GridFit fit;
    private final Rectangle2D frame;
    private final Form form = Form.forDialog();
    /** The edges in hand, as the bits of {@link Rectangle2D#outcode}; none for the whole grid. */
    private int edges;

    private BackdropDialog(OwnPicture picture, GridFit fit) {
        super("Backdrop", fit.frame.createUnion(new Rectangle(fit.picture)));
        this.picture = picture;
        this.fit = fit;
        this.frame = fit.frame;
        form.note(() -> "Drag the grid, or its edges, until it lies on the drawing. The wheel zooms.");
        form.section("The map, in tiles");
        form.number("Columns", Limits.SIDE, () -> fit.columns, n -> fit.columns = n);
        form.number("Rows", Limits.SIDE, () -> fit.rows, n -> fit.rows = n);
        form.note(() -> "A tile is %.1f by %.1f pixels of the picture.".formatted(fit.tileWidth(), fit.tileHeight()));
        form.button("Make the tiles square", () -> {
            fit.squareTiles();
            form.refresh();
        });
        form.section("The grid, in pixels");
        pixels("Left", OFFSET, frame::getX, n -> frame.setRect(n, frame.getY(), frame.getWidth(), frame.getHeight()));
        pixels("Top", OFFSET, frame::getY, n -> frame.setRect(frame.getX(), n, frame.getWidth(), frame.getHeight()));
        pixels("Width", LENGTH, frame::getWidth, n -> frame.setRect(frame.getX(), frame.getY(), n, frame.getHeight()));
        pixels("Height", LENGTH, frame::getHeight, n -> frame.setRect(frame.getX(), frame.getY(), frame.getWidth(), n));
        form.check("Clear all the ground to path", () -> fit.clears, on -> fit.clears = on);
        form.note(
                () -> fit.lostFeatures() == 0
                        ? ""
                        : "This size leaves out " + Numbers.counted(fit.lostFeatures(), "feature") + ".",
                Ink.WARNING);
    }

    static void show(Window owner, OwnPicture picture, GridFit fit, Consumer<GridFit> then) {
        BackdropDialog view = new BackdropDialog(picture, fit);
        view.showBeside(
                view.form, owner, "Fit the grid to the backdrop", new JButton("Use it"), () -> then.accept(fit));
    }

    private void pixels(String label, Range range, DoubleSupplier value, IntConsumer apply) {
        form.number(label, range, () -> (int) Math.round(value.getAsDouble()), apply);
    }

    @Override
    void pressed(Point2D at) {
        double grip = GRIP / toScreen().getScaleX();
        edges = new Rectangle2D.Double(
                        frame.getX() + grip,
                        frame.getY() + grip,
                        Math.max(1, frame.getWidth() - 2 * grip),
                        Math.max(1, frame.getHeight() - 2 * grip))
                .outcode(at);
    }

    @Override
    void dragged(Point2D from, Point2D to) {
        double dx = to.getX() - from.getX();
        double dy = to.getY() - from.getY();
        double left = frame.getMinX() + (moves(Rectangle2D.OUT_LEFT) ? dx : 0);
        double top = frame.getMinY() + (moves(Rectangle2D.OUT_TOP) ? dy : 0);
        double right = frame.getMaxX() + (moves(Rectangle2D.OUT_RIGHT) ? dx : 0);
        double bottom = frame.getMaxY() + (moves(Rectangle2D.OUT_BOTTOM) ? dy : 0);
        if (right - left >= 1 && bottom - top >= 1) {
            frame.setFrameFromDiagonal(left, top, right, bottom);
            form.refresh();
        }
    }

    private boolean moves(int edge) {
        return edges == 0 || (edges & edge) != 0;
    }

    @Override
    void draw(Graphics2D g) {
        picture.paint(g, onScreen(new Rectangle(fit.picture)), fit.columns);
        Rectangle2D box = onScreen(frame);
        g.setColor(GRID);
        // Lines any closer would hide the picture.
        if (box.getWidth() / fit.columns >= 4 && box.getHeight() / fit.rows >= 4) {
            for (int column = 1; column < fit.columns; column++) {
                double x = box.getX() + box.getWidth() * column / fit.columns;
                g.draw(new Line2D.Double(x, box.getMinY(), x, box.getMaxY()));
            }
            for (int row = 1; row < fit.rows; row++) {
                double y = box.getY() + box.getHeight() * row / fit.rows;
                g.draw(new Line2D.Double(box.getMinX(), y, box.getMaxX(), y));
            }
        }
        g.setStroke(new BasicStroke(2));
        g.draw(box);
        for (double x : new double[] {box.getMinX(), box.getMaxX()}) {
            for (double y : new double[] {box.getMinY(), box.getMaxY()}) {
                g.fill(new Rectangle2D.Double(x - GRIP / 2.0, y - GRIP / 2.0, GRIP, GRIP));
            }
        }
    }
}
