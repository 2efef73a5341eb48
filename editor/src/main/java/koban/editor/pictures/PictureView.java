package koban.editor.pictures;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import net.miginfocom.swing.MigLayout;

/** A picture beside a form, to work on with the mouse. The wheel zooms, and a drag with another button pans. */
abstract class PictureView extends JPanel {
    static final Color GRID = new Color(0xe0245e);

    private static final int MARGIN = 14;

    private final Rectangle2D whole;
    private double zoom = 1;
    private final Point pan = new Point();
    private Point last = new Point();

    /** {@code whole} is what shows before any zoom, in the picture's pixels. */
    PictureView(String name, Rectangle2D whole) {
        this.whole = whole;
        Widgets.named(this, name);
        setPreferredSize(new Dimension(Theme.scale(620), Theme.scale(460)));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                last = event.getPoint();
                if (SwingUtilities.isLeftMouseButton(event)) {
                    pressed(pixelAt(last));
                }
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event)) {
                    dragged(pixelAt(last), pixelAt(event.getPoint()));
                } else {
                    pan.translate(event.getX() - last.x, event.getY() - last.y);
                }
                last = event.getPoint();
                repaint();
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent event) {
                Point2D pixel = pixelAt(event.getPoint());
                zoom = Math.max(1, Math.min(32, zoom * Math.pow(1.25, -event.getPreciseWheelRotation())));
                Point2D moved = toScreen().transform(pixel, null);
                pan.translate(
                        (int) Math.round(event.getX() - moved.getX()), (int) Math.round(event.getY() - moved.getY()));
                if (zoom == 1) {
                    pan.move(0, 0);
                }
                repaint();
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
    }

    /** Positions are in the picture's pixels. */
    abstract void pressed(Point2D at);

    void dragged(Point2D from, Point2D to) {}

    abstract void draw(Graphics2D g);

    /** Opens a dialog. {@code apply} runs once that has closed, since it may open another. */
    void showBeside(Form form, Window owner, String title, JButton confirm, Runnable apply) {
        JPanel content = new JPanel(new MigLayout("fill, insets 16", "[grow, fill]16[250!, fill]", "[grow, fill][]"));
        content.add(this, "spany 2, grow");
        content.add(form, "wmin 0, wrap");
        form.watch(this::repaint);
        JDialog dialog = FormDialog.asking(owner, title, content, confirm, "gaptop 12");
        confirm.addActionListener(event -> {
            if (form.isFilledInRight()) {
                dialog.dispose();
                apply.run();
            }
        });
        dialog.setVisible(true);
    }

    AffineTransform toScreen() {
        double scale = zoom
                * Math.min(
                        (getWidth() - 2.0 * MARGIN) / whole.getWidth(),
                        (getHeight() - 2.0 * MARGIN) / whole.getHeight());
        return new AffineTransform(
                scale,
                0,
                0,
                scale,
                pan.x + getWidth() / 2.0 - whole.getCenterX() * scale,
                pan.y + getHeight() / 2.0 - whole.getCenterY() * scale);
    }

    Rectangle2D onScreen(Rectangle2D pixels) {
        return toScreen().createTransformedShape(pixels).getBounds2D();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setColor(Ink.DESK.color());
        g.fillRect(0, 0, getWidth(), getHeight());
        draw(g);
        g.dispose();
    }

    private Point2D pixelAt(Point point) {
        AffineTransform place = toScreen();
        return new Point2D.Double(
                (point.x - place.getTranslateX()) / place.getScaleX(),
                (point.y - place.getTranslateY()) / place.getScaleX());
    }
}
