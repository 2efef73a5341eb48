package koban.live.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/** Keeps text to one visible line of bounded length. */
public final class ChatText {
    /** Twitch's own limit for a name. */
    public static final int NAME_LENGTH = 25;

    /** Twitch's own limit for a message. */
    public static final int MESSAGE_LENGTH = 500;

    /** An IRC line holds 510 bytes. The rest is for the command, the channel and the sender that a server adds. */
    static final int MESSAGE_BYTES = 440;

    private static final int PHRASE_LENGTH = 40;
    private static final int GRAPHEME_JOINER = 0x034f;
    private static final String ELLIPSIS = "…";

    private ChatText() {}

    /**
     * The text without line breaks, controls, invisible characters and doubled spaces, and cut to a number of code
     * points. With the invisible characters go those that turn the direction of the text around them.
     */
    public static String plain(String text, int maxLength) {
        StringBuilder kept = new StringBuilder();
        int length = 0;
        boolean gap = false;
        for (int i = 0; i < text.length() && length <= maxLength; ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                gap = length > 0;
            } else if (isVisible(c)) {
                kept.append(gap ? " " : "").appendCodePoint(c);
                length += gap ? 2 : 1;
                gap = false;
            }
        }
        return length <= maxLength
                ? kept.toString()
                : kept.substring(0, kept.offsetByCodePoints(0, maxLength - 1)) + ELLIPSIS;
    }

    /** A name from a map, such as a landmark's or an item's, short enough to stand in a sentence. */
    public static String phrase(String text) {
        return plain(text, PHRASE_LENGTH);
    }

    /** Joins parts, in order, into as few messages as fit. Each message begins with the lead. */
    public static List<String> pack(String lead, List<String> parts) {
        List<String> messages = new ArrayList<>();
        String message = lead;
        for (String part : parts) {
            if (!message.equals(lead) && bytes(message + " " + part) > MESSAGE_BYTES) {
                messages.add(message);
                message = lead;
            }
            message = fit(message + " " + part);
        }
        messages.add(message);
        return messages;
    }

    /** Whether one message holds the text. */
    public static boolean fits(String text) {
        return bytes(text) <= MESSAGE_BYTES;
    }

    /** The text, cut to what one message holds. */
    public static String fit(String text) {
        String cut = text;
        for (int length = MESSAGE_BYTES; bytes(cut) > MESSAGE_BYTES; length--) {
            cut = plain(text, length);
        }
        return cut;
    }

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }

    private static boolean isVisible(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.UNASSIGNED -> false;
            default -> c != GRAPHEME_JOINER;
        };
    }
}
