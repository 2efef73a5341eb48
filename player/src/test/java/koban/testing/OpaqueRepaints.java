package koban.testing;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Image;
import java.awt.image.BufferedImage;
import org.assertj.swing.edt.FailOnThreadViolationRepaintManager;

/**
 * Fails on any use of Swing off the event thread, and paints through an opaque buffer as a real screen does. The virtual
 * screen's own is translucent, and blending it takes longer than all the painting.
 */
final class OpaqueRepaints extends FailOnThreadViolationRepaintManager {
    private Image buffer;

    @Override
    public Image getVolatileOffscreenBuffer(Component component, int width, int height) {
        return null;
    }

    @Override
    public Image getOffscreenBuffer(Component component, int width, int height) {
        if (buffer == null) {
            Dimension screen = component.getToolkit().getScreenSize();
            buffer = new BufferedImage(screen.width, screen.height, BufferedImage.TYPE_INT_RGB);
        }
        return buffer;
    }
}
