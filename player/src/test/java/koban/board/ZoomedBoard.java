package koban.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import javax.swing.JComponent;

/** A board that takes itself to be on the screen, and is painted into an image. */
@SuppressWarnings("serial")
final class ZoomedBoard extends JComponent {
    private final BoardRenderer renderer = new BoardRenderer(this);
    private final Semaphore repaints = new Semaphore(0);
    private final BufferedImage screen;
    private Scene scene;
    private Camera camera;

    ZoomedBoard(int width, int height) {
        screen = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        setSize(width, height);
    }

    /** Paints on the event thread, into the same image each time. */
    BufferedImage frame(Scene shown, Camera seen) throws Exception {
        EventQueue.invokeAndWait(() -> frameNow(shown, seen));
        return screen;
    }

    BufferedImage frameNow(Scene shown, Camera seen) {
        scene = shown;
        camera = seen;
        Graphics2D g = screen.createGraphics();
        paintComponent(g);
        g.dispose();
        return screen;
    }

    BufferedImage printed() throws Exception {
        EventQueue.invokeAndWait(() -> print(screen.createGraphics()));
        return screen;
    }

    void awaitRepaint() throws InterruptedException {
        assertThat(repaints.tryAcquire(1, TimeUnit.MINUTES)).as("repainted").isTrue();
    }

    @Override
    public boolean isShowing() {
        return true;
    }

    @Override
    public void repaint() {
        repaints.release();
    }

    @Override
    protected void paintComponent(Graphics g) {
        renderer.paint((Graphics2D) g, scene, camera, Frames.USUAL);
    }
}
