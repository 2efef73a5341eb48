package koban.stream.irc;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Why the server would not pass on a message, as a {@code NOTICE} tells by its {@code msg-id}.
 *
 * @param seconds how long the server says to wait, or 0
 * @param advice a sentence for the streamer; empty where there is nothing to change
 */
record Rejection(Span span, long seconds, String advice) {
    private static final Pattern SECONDS = Pattern.compile("(\\d{1,9}) (?:more )?second");

    /** To wait longer would stop the hunts behind their announcements. */
    private static final long LONGEST_WAIT_SECONDS = 600;

    enum Span {
        /** The same words may go again after a wait. */
        PASSING,
        /** They may go again once they differ. */
        REPEAT,
        /** These words will never pass, though others may. */
        THIS_MESSAGE,
        /** Nothing will pass until someone changes something. */
        LASTING,
        /** As lasting, and the account may not even join. */
        BANNED
    }

    /** Empty for a notice that rejects nothing. The text must be fit to show. */
    static Optional<Rejection> of(String id, String text, String nick) {
        if (!id.startsWith("msg_")) {
            return Optional.empty();
        }
        Matcher wait = SECONDS.matcher(text);
        long seconds = wait.find() ? Long.parseLong(wait.group(1)) : 0;
        String promote = "make " + nick + " a moderator.";
        return Optional.of(
                switch (id.startsWith("msg_followersonly") ? "msg_followersonly" : id) {
                    case "msg_slowmode", "msg_ratelimit" -> new Rejection(Span.PASSING, seconds, "");
                    case "msg_duplicate" -> new Rejection(Span.REPEAT, 0, "");
                    case "msg_timedout" ->
                        seconds > LONGEST_WAIT_SECONDS
                                ? lasting(nick + " is timed out. Lift it with /untimeout " + nick + ".")
                                : new Rejection(
                                        Span.PASSING,
                                        seconds,
                                        nick + " is timed out, so announcements wait. To spare it that, " + promote);
                    case "msg_followersonly" ->
                        lasting("the chat is in followers-only mode. Follow the channel as " + nick + ", or "
                                + promote);
                    case "msg_subsonly" ->
                        lasting("the chat is in subscribers-only mode. Turn that off, or " + promote);
                    case "msg_emoteonly" -> lasting("the chat is in emote-only mode. Turn that off, or " + promote);
                    case "msg_verified_email" ->
                        lasting("the chat asks for a verified email address. Verify that of " + nick
                                + " in Twitch's security settings.");
                    case "msg_requires_verified_phone_number" ->
                        lasting("the chat asks for a verified phone number. Verify one for " + nick
                                + " in Twitch's security settings.");
                    case "msg_banned" ->
                        new Rejection(
                                Span.BANNED,
                                0,
                                "Koban cannot post: " + nick + " is banned from the channel. Lift it with /unban "
                                        + nick + ", and connect again.");
                    case "msg_r9k", "msg_rejected", "msg_rejected_mandatory" ->
                        new Rejection(
                                Span.THIS_MESSAGE,
                                0,
                                "AutoMod or unique-chat mode held back a message. To spare the next, " + promote);
                    default -> new Rejection(Span.THIS_MESSAGE, 0, "The server says: " + text);
                });
    }

    private static Rejection lasting(String cause) {
        return new Rejection(Span.LASTING, 0, "Koban cannot post: " + cause + " The clues stay on screen.");
    }
}
