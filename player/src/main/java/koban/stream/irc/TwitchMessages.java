package koban.stream.irc;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import koban.live.Viewer;
import koban.stream.chat.Ban;
import koban.stream.chat.ChatLine;
import koban.stream.chat.Room;
import org.kitteh.irc.client.library.element.MessageTag;
import org.kitteh.irc.client.library.element.ServerMessage;
import org.kitteh.irc.client.library.element.User;
import org.kitteh.irc.client.library.event.client.ClientReceiveCommandEvent;

/** Reads what Twitch's tags say of a line. */
final class TwitchMessages {
    private static final Set<String> MODERATING_BADGES = Set.of("broadcaster", "moderator", "lead_moderator");
    private static final String ACTION = "\u0001ACTION ";
    private static final Pattern NUMBER = Pattern.compile("\\d{1,15}");

    private TwitchMessages() {}

    /** Who said what in the channel, and with what authority. Empty unless a user said it. */
    static Optional<ChatLine> read(ClientReceiveCommandEvent event, Login login, Pass pass) {
        List<String> parameters = event.getParameters();
        if (!(event.getActor() instanceof User user) || parameters.size() < 2) {
            return Optional.empty();
        }
        ServerMessage message = event.getServerMessage();
        String nick = user.getNick();
        Viewer viewer = viewer(message, "user-id", nick);
        boolean moderator = message.getTags().isEmpty() ? login.isChannelOwner(nick) : moderates(message);
        String text = parameters.get(1);
        return Optional.of(new ChatLine(
                viewer,
                moderator,
                pass.censor(text.startsWith(ACTION) ? text.substring(ACTION.length()) : text),
                room(message, login),
                sentMillis(message)));
    }

    /** From a {@code CLEARCHAT}. Empty for one that clears the whole chat. */
    static Optional<Ban> ban(ClientReceiveCommandEvent event, Login login) {
        ServerMessage message = event.getServerMessage();
        List<String> parameters = event.getParameters();
        if (parameters.size() < 2 && tag(message, "target-user-id").isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Ban(
                viewer(message, "target-user-id", parameters.get(parameters.size() - 1))
                        .id(),
                room(message, login),
                number(message, "ban-duration").map(Duration::ofSeconds).orElse(null),
                sentMillis(message)));
    }

    /** From the account's own {@code USERSTATE}. */
    static boolean isExemptFromSlowMode(ServerMessage message) {
        return moderates(message) || badges(message).contains("vip");
    }

    /** From a {@code ROOMSTATE}: whether it turns off a mode that shuts an ordinary account out. */
    static boolean opensRoom(ServerMessage message) {
        return has(message, "emote-only", "0")
                || has(message, "subs-only", "0")
                || has(message, "followers-only", "-1");
    }

    static Optional<Long> number(ServerMessage message, String name) {
        return tag(message, name).filter(NUMBER.asMatchPredicate()).map(Long::parseLong);
    }

    static Optional<String> tag(ServerMessage message, String name) {
        return message.getTag(name).flatMap(MessageTag::getValue).filter(value -> !value.isBlank());
    }

    private static Viewer viewer(ServerMessage message, String idTag, String nick) {
        return Viewer.Origin.CHANNEL.viewer(
                tag(message, idTag).orElse("nick:" + nick.toLowerCase(Locale.ROOT)),
                tag(message, "display-name").orElse(nick));
    }

    /** During a shared chat the channel's own lines have a {@code source-room-id} too. */
    private static Room room(ServerMessage message, Login login) {
        return tag(message, "source-room-id")
                .filter(source -> !has(message, "room-id", source))
                .map(source -> new Room(source, /* guest= */ true))
                .orElseGet(() -> new Room(login.channel(), /* guest= */ false));
    }

    private static long sentMillis(ServerMessage message) {
        return number(message, "tmi-sent-ts").orElse(0L);
    }

    private static boolean moderates(ServerMessage message) {
        return badges(message).stream().anyMatch(MODERATING_BADGES::contains);
    }

    /** In a shared chat {@code badges} are still those of this channel; {@code source-badges} are another's. */
    private static List<String> badges(ServerMessage message) {
        return Arrays.stream(tag(message, "badges").orElse("").split(",", -1))
                .map(badge -> badge.split("/", -1)[0])
                .toList();
    }

    private static boolean has(ServerMessage message, String name, String value) {
        return tag(message, name).filter(value::equals).isPresent();
    }
}
