package koban.format;

import java.io.ByteArrayOutputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** A file's bytes, kept for as long as it is open. A save holds three such, so the very largest are compressed. */
final class KeptBytes {
    private static final int MOST_PLAIN = 16 << 20;

    private final byte[] kept;
    private final int length;

    KeptBytes(byte[] bytes) {
        length = bytes.length;
        kept = length <= MOST_PLAIN ? bytes : deflated(bytes);
    }

    int length() {
        return length;
    }

    byte[] get() {
        if (length <= MOST_PLAIN) {
            return kept;
        }
        Inflater inflater = new Inflater();
        try {
            byte[] bytes = new byte[length];
            inflater.setInput(kept);
            inflater.inflate(bytes);
            return bytes;
        } catch (DataFormatException e) {
            throw new IllegalStateException(e);
        } finally {
            inflater.end();
        }
    }

    private static byte[] deflated(byte[] bytes) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            deflater.setInput(bytes);
            deflater.finish();
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] block = new byte[1 << 16];
            while (!deflater.finished()) {
                out.write(block, 0, deflater.deflate(block));
            }
            return out.toByteArray();
        } finally {
            deflater.end();
        }
    }
}
