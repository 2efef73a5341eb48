package koban.stream.chat;

import java.util.List;
import java.util.function.Supplier;
import koban.live.text.ChatText;

/**
 * What the hunt says, in as many messages as it takes. None can be too long, break a line or pass for a command.
 *
 * <p>A message is worded at the moment it is sent, so one that waits never names a viewer who has been banned since.
 *
 * @param wordings one for each message
 */
public record Post(Kind kind, List<Supplier<String>> wordings) {
    public enum Kind {
        /** A start. Never dropped while the chat takes posts. */
        NEWS,
        /** News that is still worth telling after a time in which the chat took none. */
        FIND,
        /** News that makes the clues still waiting stale. */
        ENDING,
        /** Makes the clues still waiting stale. */
        CLUES,
        /** An answer to a viewer, which is worth nothing late. */
        REPLY
    }

    public Post {
        wordings = wordings.stream().map(Post::safe).toList();
    }

    public static Post of(Kind kind, String message) {
        return of(kind, List.of(message));
    }

    public static Post of(Kind kind, List<String> messages) {
        return new Post(
                kind,
                messages.stream()
                        .<Supplier<String>>map(message -> () -> message)
                        .toList());
    }

    /** The wording is called on any thread, and withdraws the message by returning an empty text. */
    public static Post worded(Kind kind, Supplier<String> wording) {
        return new Post(kind, List.of(wording));
    }

    /** As they read now. */
    public List<String> messages() {
        return wordings.stream()
                .map(Supplier::get)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private static Supplier<String> safe(Supplier<String> wording) {
        return () -> {
            String line = ChatText.plain(wording.get(), ChatText.MESSAGE_LENGTH);
            return ChatText.fit(line.startsWith("/") || line.startsWith(".") ? "» " + line : line);
        };
    }
}
