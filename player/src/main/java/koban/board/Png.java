package koban.board;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Encodes an opaque PNG in bands, on every core. ImageIO needs the whole image in memory and one core's time for every
 * row, which was most of the cost of rendering a large map.
 */
final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    private static final byte[] ZLIB_HEADER = {0x78, 0x01};
    private static final short EIGHT_BIT_RGB = 0x0802;
    private static final byte FILTER_BY_LEFT_PIXEL = 1;
    private static final int ADLER_MODULUS = 65_521;
    private static final int CHUNK_OVERHEAD = 12;
    private static final int PIXELS_A_BAND = 1 << 18;
    private static final int MOST_PIXELS_PACKED_TIGHTLY = 4_000_000;

    interface Source {
        /** Called from several threads at once. */
        int[] pixels(int top, int rows);
    }

    private record Band(ByteBuffer packed, long checksum, int length) {}

    private Png() {}

    static byte[] encode(int width, int height, Source source) {
        int rows = Math.max(1, PIXELS_A_BAND / width);
        int level = (long) width * height > MOST_PIXELS_PACKED_TIGHTLY ? Deflater.BEST_SPEED : 6;
        List<Band> bands = IntStream.range(0, (height + rows - 1) / rows)
                .parallel()
                .mapToObj(i -> pack(
                        filtered(source.pixels(i * rows, Math.min(rows, height - i * rows)), width),
                        level,
                        (i + 1) * rows >= height))
                .toList();

        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height).putShort(EIGHT_BIT_RGB);
        int packed = bands.stream().mapToInt(band -> band.packed.remaining()).sum();
        int dataLength = ZLIB_HEADER.length + packed + Integer.BYTES;
        ByteBuffer file = ByteBuffer.allocate(SIGNATURE.length + 3 * CHUNK_OVERHEAD + header.capacity() + dataLength);
        file.put(SIGNATURE);
        chunk(file, "IHDR", () -> file.put(header.array()));
        chunk(file, "IDAT", () -> {
            file.put(ZLIB_HEADER);
            bands.forEach(band -> file.put(band.packed));
            file.putInt(checksum(bands));
        });
        chunk(file, "IEND", () -> {});
        return file.array();
    }

    private static byte[] filtered(int[] pixels, int width) {
        int rows = pixels.length / width;
        byte[] bytes = new byte[pixels.length * 3 + rows];
        for (int row = 0; row < rows; row++) {
            filterRow(pixels, row * width, width, bytes, row * (width * 3 + 1));
        }
        return bytes;
    }

    private static void filterRow(int[] pixels, int from, int width, byte[] bytes, int to) {
        bytes[to] = FILTER_BY_LEFT_PIXEL;
        int left = 0;
        for (int x = 0; x < width; x++) {
            int pixel = pixels[from + x];
            bytes[to + 3 * x + 1] = (byte) ((pixel >> 16) - (left >> 16));
            bytes[to + 3 * x + 2] = (byte) ((pixel >> 8) - (left >> 8));
            bytes[to + 3 * x + 3] = (byte) (pixel - left);
            left = pixel;
        }
    }

    /** A flushed band ends on a whole byte, so bands that were packed apart join into one stream. */
    private static Band pack(byte[] bytes, int level, boolean last) {
        Deflater deflater = new Deflater(level, true);
        deflater.setInput(bytes);
        if (last) {
            deflater.finish();
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        int written;
        do {
            written = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
            packed.write(buffer, 0, written);
        } while (last ? !deflater.finished() : written == buffer.length);
        deflater.end();
        Adler32 checksum = new Adler32();
        checksum.update(bytes);
        return new Band(ByteBuffer.wrap(packed.toByteArray()), checksum.getValue(), bytes.length);
    }

    /** The Adler-32 of all the bands' bytes, from that of each. */
    private static int checksum(List<Band> bands) {
        long sum = 1;
        long sumOfSums = 0;
        for (Band band : bands) {
            sumOfSums = Math.floorMod(sumOfSums + (band.checksum >>> 16) + (sum - 1) * band.length, ADLER_MODULUS);
            sum = Math.floorMod(sum + (band.checksum & 0xffff) - 1, ADLER_MODULUS);
        }
        return (int) ((sumOfSums << 16) | sum);
    }

    private static void chunk(ByteBuffer file, String type, Runnable content) {
        int start = file.position();
        file.putInt(0).put(type.getBytes(StandardCharsets.US_ASCII));
        content.run();
        int length = file.position() - start - 2 * Integer.BYTES;
        CRC32 crc = new CRC32();
        crc.update(file.slice(start + Integer.BYTES, length + Integer.BYTES));
        file.putInt(start, length).putInt((int) crc.getValue());
    }
}
