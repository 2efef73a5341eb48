package koban.board.pictures;

import java.awt.Dimension;
import java.awt.geom.AffineTransform;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** How a camera says that its photograph must be turned, as the Exif code from 1 to 8. ImageIO does not read it. */
record Orientation(int code) {
    static final Orientation UPRIGHT = new Orientation(1);

    private static final short TAG = 0x112;
    private static final int ENTRY = 12;

    /** From the first bytes of a JPEG file. */
    static Orientation inExif(byte[] head) {
        int exif = new String(head, StandardCharsets.ISO_8859_1).indexOf("Exif\0\0");
        if (exif < 0) {
            return UPRIGHT;
        }
        try {
            ByteBuffer tiff = ByteBuffer.wrap(head).position(exif + 6).slice();
            tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int i = 0; i < tiff.getShort(directory); i++) {
                int entry = directory + 2 + i * ENTRY;
                if (tiff.getShort(entry) == TAG) {
                    return new Orientation(tiff.getShort(entry + 8));
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException damaged) {
            return UPRIGHT;
        }
    }

    Dimension turned(int width, int height) {
        return code >= 5 && code <= 8 ? new Dimension(height, width) : new Dimension(width, height);
    }

    AffineTransform transform(int width, int height) {
        return switch (code) {
            case 2 -> new AffineTransform(-1, 0, 0, 1, width, 0);
            case 3 -> new AffineTransform(-1, 0, 0, -1, width, height);
            case 4 -> new AffineTransform(1, 0, 0, -1, 0, height);
            case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
            case 6 -> new AffineTransform(0, 1, -1, 0, height, 0);
            case 7 -> new AffineTransform(0, -1, -1, 0, height, width);
            case 8 -> new AffineTransform(0, -1, 1, 0, 0, width);
            default -> new AffineTransform();
        };
    }
}
