package koban.stream.chat;

import java.util.Locale;
import java.util.Optional;
import koban.live.Viewer;
import koban.live.text.ChatText;

/**
 * What someone said.
 *
 * @param moderator whether they are the broadcaster or a moderator
 * @param text one visible line, whatever was passed in
 * @param sentMillis by the server's clock, or 0 if it does not say
 */
public record ChatLine(Viewer viewer, boolean moderator, String text, Room room, long sentMillis) {
    /** The broadcaster's name in the local chat. */
    public static final String HOST = "host";

    public ChatLine {
        text = ChatText.plain(text, ChatText.MESSAGE_LENGTH);
    }

    /** A line that no server has passed on. */
    public ChatLine(Viewer viewer, boolean moderator, String text) {
        this(viewer, moderator, text, Room.LOCAL, 0);
    }

    /** A line of the local chat. */
    public static ChatLine local(String name, String text) {
        String id = name.strip().toLowerCase(Locale.ROOT);
        return new ChatLine(Viewer.Origin.LOCAL.viewer(id, name), id.equals(HOST), text);
    }

    /** Reads a line of the local chat, typed as {@code name: message}. */
    public static Optional<ChatLine> parseLocal(String typed) {
        int colon = typed.indexOf(':');
        return colon < 0 || typed.substring(0, colon).isBlank()
                ? Optional.empty()
                : Optional.of(local(typed.substring(0, colon), typed.substring(colon + 1)));
    }
}
