package koban.live;

import java.util.Locale;
import koban.live.text.ChatText;

/**
 * Someone in the chat.
 *
 * @param id who they are for good, whatever they call themselves
 * @param name safe to show and to post, whatever was passed in
 */
public record Viewer(Origin origin, String id, String name) {
    /** Stands in for a finder whose name may not be shown. */
    public static final Viewer HIDDEN = new Viewer(Origin.CHANNEL, "", "Someone");

    /** Where a viewer types. */
    public enum Origin {
        CHANNEL,
        LOCAL,
        BOT;

        /** A viewer whose id, unique here, can be mistaken for none from another origin. */
        public Viewer viewer(String id, String name) {
            return new Viewer(this, idPrefix() + ChatText.phrase(id), name);
        }

        public boolean owns(String id) {
            return id.startsWith(idPrefix());
        }

        private String idPrefix() {
            return name().toLowerCase(Locale.ROOT) + ":";
        }
    }

    public Viewer {
        String plain = ChatText.plain(name, ChatText.NAME_LENGTH);
        name = plain.isEmpty() ? "someone" : plain;
    }
}
