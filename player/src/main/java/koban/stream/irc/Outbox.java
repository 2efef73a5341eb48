package koban.stream.irc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import koban.live.text.ChatText;
import koban.stream.chat.Post;
import koban.stream.chat.Post.Kind;

/** Lets messages out at Twitch's pace: news first, then clues, then replies. Any thread may call it. */
final class Outbox {
    /** While so much news waits no hunt starts, which bounds the one queue that never drops anything. */
    static final int NEWS_BACKLOG = 200;

    static final int MOST_REPLIES = 8;
    static final long REPLY_LIFE_MILLIS = 20_000;
    static final int MOST_HELD = 100;
    static final long HELD_LIFE_MILLIS = 600_000;

    /** Replies stop short of the limit, so that a flood of questions never holds up a find. */
    private static final int ROOM_KEPT_FROM_REPLIES = 8;

    private static final String BETWEEN = " | ";

    private final LongSupplier clockMillis;
    private final PostingPace pace = new PostingPace();
    private final Deque<Part> news = new ArrayDeque<>();
    private final Deque<Part> clues = new ArrayDeque<>();
    private final Deque<Part> replies = new ArrayDeque<>();

    /** Finds made while the chat took no posts. */
    private final Deque<Part> held = new ArrayDeque<>();

    private int clueRound;

    /**
     * A message on its way.
     *
     * @param line what to send: its parts side by side, numbered if that is a repeat
     */
    record Message(List<Part> parts, String line) {}

    record Part(Kind kind, Supplier<String> wording, long millis, int clueRound) {}

    Outbox(LongSupplier clockMillis) {
        this.clockMillis = clockMillis;
    }

    synchronized void add(Post post) {
        if (post.kind() == Kind.ENDING || post.kind() == Kind.CLUES) {
            clues.clear();
            clueRound++;
        }
        for (Supplier<String> wording : post.wordings()) {
            queueOf(post.kind()).add(new Part(post.kind(), wording, clockMillis.getAsLong(), clueRound));
        }
        while (replies.size() > MOST_REPLIES) {
            replies.remove();
        }
    }

    /** The message to send at this moment, if one is waiting and may go. */
    synchronized Optional<Message> next() {
        long now = clockMillis.getAsLong();
        if ((news.isEmpty() && clues.isEmpty() && replies.isEmpty()) || !pace.allows(now)) {
            return Optional.empty();
        }
        replies.removeIf(reply -> now - reply.millis > REPLY_LIFE_MILLIS || pace.isRepeat(reply.wording.get()));
        boolean joining = pace.slowSeconds() > 0 || news.size() > pace.room();
        List<Part> parts = new ArrayList<>();
        String text = "";
        for (Deque<Part> queue :
                pace.room() > ROOM_KEPT_FROM_REPLIES ? List.of(news, clues, replies) : List.of(news, clues)) {
            while (!queue.isEmpty()) {
                String words = queue.element().wording.get();
                String longer = parts.isEmpty() ? words : text + BETWEEN + words;
                if (words.isEmpty()) {
                    queue.remove();
                } else if (parts.isEmpty() || (joining && ChatText.fits(longer))) {
                    parts.add(queue.remove());
                    text = longer;
                } else {
                    return Optional.of(send(parts, text, now));
                }
            }
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(send(parts, text, now));
    }

    /** The chat has taken a message, and so will take those that were held. */
    synchronized void accepted() {
        pace.accepted();
        releaseHeld();
    }

    /** Takes back a message that may not have arrived, except for clues that have gone stale. */
    synchronized void retry(Message message) {
        for (int i = message.parts.size() - 1; i >= 0; i--) {
            Part part = message.parts.get(i);
            if (part.kind != Kind.CLUES || part.clueRound == clueRound) {
                queueOf(part.kind).addFirst(part);
            }
        }
    }

    /** Of the last message sent. */
    synchronized void rejected(Message message, Rejection why) {
        pace.rejected(why, clockMillis.getAsLong());
        switch (why.span()) {
            case PASSING, REPEAT -> retry(message);
            case LASTING, BANNED -> {
                retry(message);
                holdFinds();
            }
            case THIS_MESSAGE -> {}
        }
    }

    /** For a chat that takes no posts: all else would mislead by the time that it does, and is dropped. */
    synchronized void holdFinds() {
        news.stream().filter(part -> part.kind == Kind.FIND).forEach(held::add);
        while (held.size() > MOST_HELD) {
            held.remove();
        }
        List.of(news, clues, replies).forEach(Deque::clear);
    }

    synchronized void releaseHeld() {
        long now = clockMillis.getAsLong();
        held.removeIf(part -> now - part.millis > HELD_LIFE_MILLIS);
        while (!held.isEmpty()) {
            news.addFirst(held.removeLast());
        }
    }

    synchronized void setSlowMode(long seconds) {
        pace.setSlowMode(seconds);
    }

    synchronized void setExempt(boolean exempt) {
        pace.setExempt(exempt);
    }

    synchronized long slowSeconds() {
        return pace.slowSeconds();
    }

    synchronized boolean hasNews() {
        return !news.isEmpty();
    }

    synchronized boolean isBackedUp() {
        return news.size() >= NEWS_BACKLOG;
    }

    private Deque<Part> queueOf(Kind kind) {
        return switch (kind) {
            case NEWS, FIND, ENDING -> news;
            case CLUES -> clues;
            case REPLY -> replies;
        };
    }

    /** Twitch drops an exact repeat, so one that matters is numbered. */
    private Message send(List<Part> parts, String text, long now) {
        String fresh = text;
        for (int time = 2; pace.isRepeat(fresh); time++) {
            fresh = text + " (" + time + ")";
        }
        pace.sent(fresh, now);
        return new Message(parts, fresh);
    }
}
