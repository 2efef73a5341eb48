package koban.player.library;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.swing.JPanel;
import koban.board.Scene;
import koban.board.StillPictures;
import koban.board.theme.Ink;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.format.UnreadableMapException;
import koban.player.parts.ScenePen;
import org.jspecify.annotations.Nullable;

/** A small picture of a map that fills its room. It is drawn off the event thread, once it is first seen. */
final class Thumbnail extends JPanel {
    /** Room to crop a map of another shape, and to grow with the window. */
    private static final double SPARE = 1.5;

    private @Nullable Callable<Scene> undrawn;
    private @Nullable BufferedImage whole;
    private @Nullable BufferedImage fitted;
    private volatile boolean inView;

    Thumbnail(Scene scene) {
        this(() -> scene);
    }

    /** The scene is asked for off the event thread, and is not kept. One whose map cannot be read leaves a blank. */
    Thumbnail(Callable<Scene> scene) {
        undrawn = scene;
        setOpaque(false);
        addHierarchyListener(change -> inView = isShowing());
    }

    /**
     * One at a time, or a shelf of them would starve the event thread. Those still waiting when a game begins leave the
     * processor to it.
     */
    private Optional<BufferedImage> draw(Callable<Scene> scene, int pixels) throws Exception {
        synchronized (Thumbnail.class) {
            return inView ? Optional.of(StillPictures.thumbnail(scene.call(), pixels, pixels)) : Optional.empty();
        }
    }

    private void show(Callable<Scene> scene, Optional<BufferedImage> picture) {
        whole = picture.orElse(null);
        undrawn = picture.isPresent() ? null : scene;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        ScenePen pen = ScenePen.over(graphics, getFont());
        double scale = pen.g().getTransform().getScaleX();
        Callable<Scene> scene = undrawn;
        undrawn = null;
        if (scene != null) {
            int pixels = (int) (getWidth() * scale * SPARE);
            Background.run(() -> draw(scene, pixels), picture -> show(scene, picture), failure -> {
                if (!(failure instanceof UnreadableMapException)) {
                    LastResort.report(failure);
                }
            });
        }
        Shape frame = ScenePen.box(0.5, 0.5, getWidth() - 1, getHeight() - 1, 8);
        pen.fill(frame, Ink.DESK.color());
        if (whole != null) {

            BufferedImage picture =
                    fit(whole, (int) Math.ceil(getWidth() * scale), (int) Math.ceil(getHeight() * scale));
            pen.within(frame).g().drawImage(picture, 0, 0, getWidth(), getHeight(), null);
        }
        pen.line(frame, Ink.TEXT.withAlpha(0.45), 1);
    }

    /** Scaling is slow, so it is done once for each size. */
    private BufferedImage fit(BufferedImage picture, int width, int height) {
        if (fitted == null || fitted.getWidth() != width || fitted.getHeight() != height) {
            double cover = Math.max((double) width / picture.getWidth(), (double) height / picture.getHeight());
            int across = (int) Math.ceil(picture.getWidth() * cover);
            int down = (int) Math.ceil(picture.getHeight() * cover);
            fitted = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            Graphics2D g = fitted.createGraphics();
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down, null);
            g.dispose();
        }
        return fitted;
    }
}
