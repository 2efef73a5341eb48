package koban.stream.picture;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** The colour that a streaming program cuts out of an overlay. Maps are full of green and blue, so it is magenta. */
final class KeyColour {
    static final Color MAGENTA = new Color(0xff00ff);

    /** By how much red and blue may both exceed green. For the key itself it is 255. */
    static final int MOST_TINGE = 48;

    private KeyColour() {}

    /** Pales whatever comes near the key, as a map's own colours and pictures may, so that no hole is cut in it. */
    static void keepOut(BufferedImage frame, Rectangle part) {
        int[] pixels = ((DataBufferInt) frame.getRaster().getDataBuffer()).getData();
        for (int y = part.y; y < part.y + part.height; y++) {
            int first = y * frame.getWidth() + part.x;
            for (int i = first; i < first + part.width; i++) {
                pixels[i] += Math.max(0, tinge(pixels[i]) - MOST_TINGE) << 8;
            }
        }
    }

    static int tinge(int rgb) {
        return Math.min(rgb >> 16 & 0xff, rgb & 0xff) - (rgb >> 8 & 0xff);
    }
}
