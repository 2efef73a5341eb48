package koban.stream.picture;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.Timer;
import koban.board.pictures.PictureSet;
import koban.board.pictures.Pictures;
import koban.board.widgets.Widgets;
import koban.live.LiveHunt;
import koban.stream.host.Programme;
import org.jspecify.annotations.Nullable;

/** The captured view. It has no controls, and draws the same picture at any size. */
public final class HuntPicture extends JPanel {
    private static final int USUAL_WIDTH = PictureLayout.WIDTH;
    public static final int USUAL_HEIGHT = PictureLayout.HEIGHT;

    private static final int FRAME_MILLIS = 16;
    private static final int INTERVAL_FRAME_MILLIS = 33;
    private static final int SMALLEST_SIDE = 90;

    private final Supplier<Programme> source;
    private final Timer timer = new Timer(FRAME_MILLIS, event -> advance());
    private final long bornNanos = System.nanoTime();
    private @Nullable PicturePainter painter;
    private Dimension pixels = new Dimension();
    private Pictures pictures = Pictures.NONE;
    private PictureLayout layout = PictureLayout.FULL;
    private Programme show;
    private double changedAt;

    /** The source is asked on the event thread for each frame. */
    public HuntPicture(Supplier<Programme> source) {
        this.source = source;
        this.show = source.get();
        setPreferredSize(new Dimension(USUAL_WIDTH, USUAL_HEIGHT));
        setMinimumSize(new Dimension(USUAL_WIDTH / 4, USUAL_HEIGHT / 4));
        getAccessibleContext().setAccessibleName("The live hunt");
        Widgets.runWhileShowing(this, timer);
    }

    public void layOutAs(PictureLayout wanted) {
        layout = wanted;
        painter = null;
    }

    @Override
    public void updateUI() {
        super.updateUI();
        painter = null;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        AffineTransform given = g.getTransform();
        Dimension needed = new Dimension(
                Math.max(SMALLEST_SIDE, (int) Math.ceil(getWidth() * given.getScaleX())),
                Math.max(SMALLEST_SIDE, (int) Math.ceil(getHeight() * given.getScaleY())));
        Pictures latest = PictureSet.of(show.map()).pictures();
        if (painter == null || !needed.equals(pixels) || !latest.equals(pictures)) {
            pictures = latest;
            pixels = needed;
            painter = new PicturePainter(show.map(), layout, needed.width, needed.height);
        }
        double now = seconds();
        double tickPart = Math.min(1, (now - changedAt) * LiveHunt.TICKS_PER_SECOND);
        g.setTransform(AffineTransform.getTranslateInstance(
                Math.rint(given.getTranslateX()), Math.rint(given.getTranslateY())));
        g.drawImage(painter.paint(show, tickPart, now), 0, 0, null);
        g.dispose();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two large maps tile by tile is too slow for every frame.
    private void advance() {
        Programme latest = source.get();
        if (latest.map() != show.map()) {
            painter = null;
        }
        if (latest.hunt().clock() != show.hunt().clock()) {
            changedAt = seconds();
        }
        show = latest;
        timer.setDelay(show.hunt().running() ? FRAME_MILLIS : INTERVAL_FRAME_MILLIS);
        repaint();
        // X11 otherwise holds frames back while the mouse is still.
        getToolkit().sync();
    }

    private double seconds() {
        return (System.nanoTime() - bornNanos) / 1e9;
    }
}
