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
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The captured view. It has no controls, and draws the same picture at any size. */
public final class HuntPicture extends JPanel {
    private static final int USUAL_WIDTH = PicturePainter.WIDTH;
    public static final int USUAL_HEIGHT = PicturePainter.HEIGHT;

    private static final int FRAME_MILLIS = 16;
    private static final int IDLE_MILLIS = 100;
    private static final int SMALLEST_SIDE = 90;

    private final TileMap map;
    private final Supplier<HuntView> source;
    private final Timer timer = new Timer(FRAME_MILLIS, event -> advance());
    private final long bornNanos = System.nanoTime();
    private @Nullable PicturePainter painter;
    private Dimension pixels = new Dimension();
    private Pictures pictures = Pictures.NONE;
    private HuntView hunt;
    private double changedAt;

    /** The source is asked on the event thread for each frame. */
    public HuntPicture(TileMap map, Supplier<HuntView> source) {
        this.map = map;
        this.source = source;
        this.hunt = source.get();
        setPreferredSize(new Dimension(USUAL_WIDTH, USUAL_HEIGHT));
        setMinimumSize(new Dimension(USUAL_WIDTH / 4, USUAL_HEIGHT / 4));
        getAccessibleContext().setAccessibleName("The live hunt");
        Widgets.runWhileShowing(this, timer);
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
        Pictures latest = PictureSet.of(map).pictures();
        if (painter == null || !needed.equals(pixels) || !latest.equals(pictures)) {
            pictures = latest;
            pixels = needed;
            painter = new PicturePainter(map, needed.width, needed.height);
        }
        double now = seconds();
        double tickPart = Math.min(1, (now - changedAt) * LiveHunt.TICKS_PER_SECOND);
        g.setTransform(AffineTransform.getTranslateInstance(
                Math.rint(given.getTranslateX()), Math.rint(given.getTranslateY())));
        g.drawImage(painter.paint(hunt, tickPart, now), 0, 0, null);
        g.dispose();
    }

    /** Between hunts, once the last banner has changed, nothing is painted. */
    private void advance() {
        HuntView latest = source.get();
        if (latest.number() != hunt.number()
                || latest.tick() != hunt.tick()
                || latest.running() != hunt.running()
                || !latest.finds().equals(hunt.finds())
                || latest.villagers().size() != hunt.villagers().size()) {
            hunt = latest;
            changedAt = seconds();
        }
        boolean moving = hunt.number() > 0 && seconds() - changedAt < PicturePainter.BANNER_SECONDS + 1;
        timer.setDelay(moving ? FRAME_MILLIS : IDLE_MILLIS);
        if (moving) {
            repaint();
            // X11 otherwise holds frames back while the mouse is still.
            getToolkit().sync();
        }
    }

    private double seconds() {
        return (System.nanoTime() - bornNanos) / 1e9;
    }
}
