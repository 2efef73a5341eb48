package koban.stream.irc;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;

/** The rules by which the channel on loopback passes a post on or rejects it. */
public final class LoopbackRoom {
    /** What the viewers have seen. */
    public final List<String> shown = new CopyOnWriteArrayList<>();

    /** The {@code msg-id} of each rejection. */
    final List<String> rejections = new CopyOnWriteArrayList<>();

    volatile LongSupplier clockMillis = System::currentTimeMillis;
    volatile int slowSeconds;
    volatile String badges = "";

    /** While it is set, every post is rejected with it. */
    volatile String rejecting = "";

    volatile String rejectionText = "Your message was not sent.";

    private final Deque<Shown> recent = new ArrayDeque<>();
    private long lastShown = Long.MIN_VALUE / 2;

    private record Shown(String text, long millis) {}

    String roomState() {
        return "@emote-only=0;followers-only=-1;r9k=0;room-id=1;slow=" + slowSeconds
                + ";subs-only=0 :tmi.twitch.tv ROOMSTATE #town";
    }

    String userState(String moreTags) {
        return "@badges=" + badges + moreTags + " :tmi.twitch.tv USERSTATE #town";
    }

    /** The server's answer. */
    String post(String text) {
        long now = clockMillis.getAsLong();
        recent.removeIf(old -> now - old.millis >= 30_000);
        long wait = badges.isEmpty() ? lastShown + slowSeconds * 1_000L - now : 0;
        if (!rejecting.isEmpty()) {
            return reject(rejecting, rejectionText);
        } else if (wait > 0) {
            return reject(
                    "msg_slowmode",
                    "This room is in slow mode. You will be able to talk again in " + wait / 1_000 + " seconds.");
        } else if (recent.size() >= 20) {
            return reject("msg_ratelimit", "You are sending messages too quickly.");
        } else if (recent.stream().anyMatch(old -> old.text.equals(text))) {
            return reject("msg_duplicate", "Your message is identical to an earlier one.");
        }
        lastShown = now;
        recent.add(new Shown(text, now));
        shown.add(text);
        return userState(";id=" + shown.size());
    }

    private String reject(String id, String text) {
        rejections.add(id);
        return "@msg-id=" + id + " :tmi.twitch.tv NOTICE #town :" + text;
    }
}
