package koban.format.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** How a file's bytes stand for text, and whether a byte-order mark leads them. */
public record Encoding(Charset charset, boolean marked) {
    public static final Encoding UTF_8 = new Encoding(StandardCharsets.UTF_8, false);

    private static final String MARK = "\uFEFF";

    /** UTF-16 where a mark says so; otherwise UTF-8 where the bytes allow it, and Windows-1252 where they do not. */
    public static Encoding of(byte[] bytes) {
        if (startsWith(bytes, 0xff, 0xfe)) {
            return new Encoding(StandardCharsets.UTF_16LE, true);
        }
        if (startsWith(bytes, 0xfe, 0xff)) {
            return new Encoding(StandardCharsets.UTF_16BE, true);
        }
        Charset charset = isUtf8(bytes) ? StandardCharsets.UTF_8 : Charset.forName("windows-1252");
        return new Encoding(charset, startsWith(bytes, 0xef, 0xbb, 0xbf));
    }

    /** A text that was decoded elsewhere, which may have left its mark. */
    public static String unmarked(String text) {
        return text.startsWith(MARK) ? text.substring(1) : text;
    }

    /** Whether this is Windows-1252, which nothing in a file can confirm. */
    public boolean isGuess() {
        return !charset.name().startsWith("UTF");
    }

    public String decode(byte[] bytes) {
        return new String(bytes, mark().length, bytes.length - mark().length, charset);
    }

    public boolean canEncode(String text) {
        return !isGuess() || charset.newEncoder().canEncode(text);
    }

    public byte[] encode(String text) {
        return (marked && !isGuess() ? MARK + text : text).getBytes(charset);
    }

    private byte[] mark() {
        return marked ? MARK.getBytes(isGuess() ? StandardCharsets.UTF_8 : charset) : new byte[0];
    }

    private static boolean isUtf8(byte[] bytes) {
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer scratch = CharBuffer.allocate(1 << 14);
        CoderResult result;
        do {
            result = decoder.decode(in, scratch.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i == bytes.length || bytes[i] != (byte) prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
