package koban.format.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * A file's bytes and the text that they stand for.
 *
 * @param marked whether a byte-order mark leads the bytes; the text is without it
 */
@SuppressWarnings("ArrayRecordComponent") // A copy could take 64 MB.
public record EncodedText(byte[] bytes, Charset charset, boolean marked, String text) {
    private static final String MARK = "\uFEFF";

    public static EncodedText decode(byte[] bytes) throws IOException {
        String name = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
        boolean named = name != null && !name.equals("US-ASCII") && Charset.isSupported(name);
        Charset charset = named ? Charset.forName(name) : StandardCharsets.UTF_8;
        String text = new String(bytes, charset);
        return new EncodedText(bytes, charset, text.startsWith(MARK), unmarked(text));
    }

    /** In UTF-8, with a byte-order mark only where the bytes would otherwise be read as another text. */
    public static EncodedText encode(String text) throws IOException {
        EncodedText plain = decode(text.getBytes(StandardCharsets.UTF_8));
        return plain.text.equals(text) ? plain : decode((MARK + text).getBytes(StandardCharsets.UTF_8));
    }

    /** A text that was decoded elsewhere, which may have left its mark. */
    public static String unmarked(String text) {
        return text.startsWith(MARK) ? text.substring(1) : text;
    }

    /** Another text in this encoding, or in UTF-8 where it would not read back from this one. */
    public EncodedText withText(String other) throws IOException {
        EncodedText kept = decode(bytesOf(other));
        return kept.text.equals(other) ? kept : encode(other);
    }

    /** Whether the charset is one that nothing in a file can confirm. */
    public boolean isGuess() {
        return !charset.name().startsWith("UTF");
    }

    /** What to tell the user of a guess. */
    public String doubt() {
        return "the file's encoding was guessed to be " + charset
                + "; if its letters look wrong, save it as UTF-8 with a byte-order mark";
    }

    /** The offset in the text of the first bytes that stand for no character; -1 where there are none. */
    public int firstDamage() {
        int at = text.indexOf('\uFFFD');
        return at < 0 || Arrays.equals(bytes, bytesOf(text)) ? -1 : at;
    }

    private byte[] bytesOf(String other) {
        return (marked ? MARK + other : other).getBytes(charset);
    }
}
