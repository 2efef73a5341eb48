package koban.board;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JComponent;
import koban.board.art.PixelBuffer;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import org.jspecify.annotations.Nullable;

/**
 * The frames of a board that the user zooms. All of the art must be drawn again at a new size, so that is done off the
 * event thread, and until then the last sharp frame is scaled to stand in.
 */
final class Sharpener {
    /** How many times smaller, at least, the sketch is made of ground that the last frame did not show. */
    private static final double SKETCH_SHRINK = 4;

    private final JComponent board;
    private @Nullable ViewPixels sharp;
    private @Nullable BufferedImage standIn;
    private boolean standingIn;
    private boolean sharpening;

    Sharpener(JComponent board) {
        this.board = board;
    }

    BufferedImage frame(Scene scene, Camera camera, Set<Layer> layers) {
        ViewPixels last = sharp;
        Lattice before = last == null ? null : last.latticeOver(scene.area());
        boolean onScreen = board.isShowing() && !board.isPaintingForPrint();
        if (last == null || before == null || before.tile() == camera.lattice().tile() || !onScreen) {
            standingIn = false;
            sharp = ViewPixels.sizedFor(camera, last);
            sharp.show(scene, camera.lattice(), layers);
            return sharp.image();
        }
        // An edit or a move shows at once. This also settles the scene's pictures, so the worker waits for none.
        last.show(scene, before, layers);
        BufferedImage scaled = standIn(last, scene, camera, layers);
        standingIn = true;
        sharpen(scene, camera, layers);
        return scaled;
    }

    private BufferedImage standIn(ViewPixels last, Scene scene, Camera camera, Set<Layer> layers) {
        Rectangle view = new Rectangle(camera.deviceWidth(), camera.deviceHeight());
        if (standIn == null || standIn.getWidth() != view.width || standIn.getHeight() != view.height) {
            standIn = new BufferedImage(view.width, view.height, BufferedImage.TYPE_INT_RGB);
        }
        Lattice lattice = camera.lattice();
        Rectangle map = lattice.pixels(scene.area()).intersection(view);
        Rectangle known = last.boxOn(lattice).getBounds().intersection(map);
        if (!known.equals(map)) {
            ViewPixels sketch = sketch(scene, camera, layers);
            for (Rectangle strip : Rectangles.around(known, map)) {
                sketch.stretch(new PixelBuffer(standIn, strip), lattice);
            }
        }
        last.stretch(new PixelBuffer(standIn, map), lattice);
        return standIn;
    }

    private static ViewPixels sketch(Scene scene, Camera camera, Set<Layer> layers) {
        Lattice lattice = camera.lattice();
        double tile = Math.min(lattice.tile() / SKETCH_SHRINK, Illustrator.SMALLEST_TILE - 1);
        double shrink = lattice.tile() / tile;
        ViewPixels sketch =
                new ViewPixels((int) (camera.deviceWidth() / shrink) + 3, (int) (camera.deviceHeight() / shrink) + 3);
        Set<Layer> ground = new HashSet<>(layers);
        // In a sketch these become dots and a tint, which the sharp frame will not have.
        ground.removeAll(Set.of(Layer.FEATURES, Layer.COSTS));
        sketch.show(
                scene,
                new Lattice((int) Math.ceil(lattice.x() / shrink), (int) Math.ceil(lattice.y() / shrink), tile),
                ground);
        return sketch;
    }

    /** One at a time, and each is used: while the wheel still turns, it is a nearer frame to scale. */
    private void sharpen(Scene scene, Camera camera, Set<Layer> layers) {
        if (sharpening) {
            return;
        }
        sharpening = true;
        Background.run(
                () -> {
                    ViewPixels fresh = ViewPixels.sizedFor(camera, null);
                    fresh.show(scene, camera.lattice(), layers);
                    return fresh;
                },
                this::adopt,
                failure -> {
                    adopt(null);
                    LastResort.report(failure);
                });
    }

    private void adopt(@Nullable ViewPixels fresh) {
        sharpening = false;
        // The zoom may have come back to the frame that there is.
        if (standingIn) {
            sharp = fresh;
            board.repaint();
        }
    }
}
