package koban.format.text;

import com.glaforge.i18n.io.CharsetToolkit;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A file's bytes and the text that they stand for.
 *
 * @param marked whether a byte-order mark leads the bytes; the text is without it
 */
@SuppressWarnings("ArrayRecordComponent") // A copy could take 64 MB.
public record EncodedText(byte[] bytes, Charset charset, boolean marked, String text) {
    private static final String MARK = "\uFEFF";
    private static final Charset LEGACY = Charset.forName("windows-1252");
    private static final int UNREAD_TAIL = 6;

    /**
     * Statistical detectors take short UTF-8 such as "Cave § 2" for Thai, so this one goes by the mark and by validity
     * alone. It leaves the last bytes unread, hence the padding.
     */
    public static EncodedText decode(byte[] bytes) {
        Charset found = new CharsetToolkit(Arrays.copyOf(bytes, bytes.length + UNREAD_TAIL), LEGACY).guessEncoding();
        Charset charset = found.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : found;
        String text = new String(bytes, charset);
        return new EncodedText(bytes, charset, text.startsWith(MARK), unmarked(text));
    }

    public static EncodedText encode(String text) {
        return new EncodedText(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8, false, text);
    }

    /** A text that was decoded elsewhere, which may have left its mark. */
    public static String unmarked(String text) {
        return text.startsWith(MARK) ? text.substring(1) : text;
    }

    /** Another text in this encoding, or in UTF-8 where it would not read back from this one. */
    public EncodedText withText(String other) {
        EncodedText kept = decode(bytesOf(other));
        return kept.text.equals(other) ? kept : encode(other);
    }

    /** Whether the charset is one that nothing in a file can confirm. */
    public boolean isGuess() {
        return !charset.name().startsWith("UTF");
    }

    /** What to tell the user of a guess. */
    public String doubt() {
        return "the file's encoding was guessed to be " + charset + "; if its letters look wrong, save it as UTF-8";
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
