package koban.stream.chat;

import java.util.List;
import koban.live.text.ChatText;

/** What the hunt says, in as many messages as it takes. None can be too long, break a line or pass for a command. */
public record Post(Kind kind, List<String> messages) {
    public enum Kind {
        /** A start or a find. Never dropped. */
        NEWS,
        /** Never dropped, and makes the clues still waiting stale. */
        ENDING,
        /** Makes the clues still waiting stale. */
        CLUES,
        /** An answer to a viewer, which is worth nothing late. */
        REPLY
    }

    public Post {
        messages = messages.stream().map(Post::safe).toList();
    }

    public static Post of(Kind kind, String message) {
        return new Post(kind, List.of(message));
    }

    private static String safe(String message) {
        String line = ChatText.plain(message, ChatText.MESSAGE_LENGTH);
        return ChatText.fit(line.startsWith("/") || line.startsWith(".") ? "» " + line : line);
    }
}
