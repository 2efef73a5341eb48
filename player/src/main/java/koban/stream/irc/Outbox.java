package koban.stream.irc;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.LongSupplier;
import koban.stream.chat.Post;

/**
 * Lets messages out no faster than Twitch allows an ordinary account: news first, then clues, then replies. Any thread
 * may call it.
 */
final class Outbox {
    /** While so much news waits no hunt starts, which bounds the one queue that never drops anything. */
    static final int NEWS_BACKLOG = 200;

    static final int MOST_REPLIES = 8;
    static final long REPLY_LIFE_MILLIS = 20_000;

    // Twitch allows 20 messages in 30 s, 1 s apart. The margins allow for messages that bunch up on the way.
    private static final int MOST_IN_WINDOW = 20;
    private static final long WINDOW_MILLIS = 31_000;
    private static final long GAP_MILLIS = 1_100;

    /** Replies stop short of the limit, so that a flood of questions never holds up a find. */
    private static final int MOST_IN_WINDOW_FOR_REPLIES = 12;

    private final LongSupplier clockMillis;
    private final Deque<String> news = new ArrayDeque<>();
    private final Deque<String> clues = new ArrayDeque<>();
    private final Deque<Timed> replies = new ArrayDeque<>();
    private final Deque<Timed> sent = new ArrayDeque<>();

    /**
     * A message on its way.
     *
     * @param line what to send: the text, numbered if it is a repeat
     */
    record Message(String text, String line, boolean essential) {}

    private record Timed(String text, long millis) {}

    Outbox(LongSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    synchronized void add(Post post) {
        switch (post.kind()) {
            case NEWS -> news.addAll(post.messages());
            case ENDING -> {
                clues.clear();
                news.addAll(post.messages());
            }
            case CLUES -> {
                clues.clear();
                clues.addAll(post.messages());
            }
            case REPLY -> post.messages().forEach(this::addReply);
        }
    }

    /** Takes back a message that may not have arrived. */
    synchronized void retry(Message message) {
        if (message.essential) {
            news.addFirst(message.text);
        }
    }

    synchronized boolean hasNews() {
        return !news.isEmpty();
    }

    synchronized boolean isBackedUp() {
        return news.size() >= NEWS_BACKLOG;
    }

    /** The message to send at this moment, if one is waiting and may go. */
    synchronized Optional<Message> next() {
        long now = clockMillis.getAsLong();
        sent.removeIf(message -> now - message.millis >= WINDOW_MILLIS);
        replies.removeIf(reply -> now - reply.millis > REPLY_LIFE_MILLIS || wasSent(reply.text));
        if (sent.size() >= MOST_IN_WINDOW || (!sent.isEmpty() && now - sent.getLast().millis < GAP_MILLIS)) {
            return Optional.empty();
        }
        if (!news.isEmpty()) {
            return send(news.remove(), true, now);
        }
        if (!clues.isEmpty()) {
            return send(clues.remove(), false, now);
        }
        if (!replies.isEmpty() && sent.size() < MOST_IN_WINDOW_FOR_REPLIES) {
            return send(replies.remove().text, false, now);
        }
        return Optional.empty();
    }

    private void addReply(String text) {
        if (replies.size() == MOST_REPLIES) {
            replies.remove();
        }
        replies.add(new Timed(text, clockMillis.getAsLong()));
    }

    /** Twitch drops an exact repeat in silence, so one that matters is numbered. */
    private Optional<Message> send(String text, boolean essential, long now) {
        String fresh = text;
        for (int time = 2; wasSent(fresh); time++) {
            fresh = text + " (" + time + ")";
        }
        sent.add(new Timed(fresh, now));
        return Optional.of(new Message(text, fresh, essential));
    }

    private boolean wasSent(String text) {
        return sent.stream().anyMatch(message -> message.text.equals(text));
    }
}
