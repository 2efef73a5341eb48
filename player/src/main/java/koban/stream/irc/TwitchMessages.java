package koban.stream.irc;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import koban.live.Viewer;
import koban.stream.chat.ChatLine;
import org.kitteh.irc.client.library.element.MessageTag;
import org.kitteh.irc.client.library.element.ServerMessage;
import org.kitteh.irc.client.library.element.User;
import org.kitteh.irc.client.library.event.client.ClientReceiveCommandEvent;

/** Reads who said what, and with what authority, from a {@code PRIVMSG}. */
final class TwitchMessages {
    private static final Set<String> MODERATING_BADGES = Set.of("broadcaster", "moderator", "lead_moderator");
    private static final String ACTION = "\u0001ACTION ";

    private TwitchMessages() {}

    /** Empty unless a user said it in the channel. */
    static Optional<ChatLine> read(ClientReceiveCommandEvent event, Login login) {
        List<String> parameters = event.getParameters();
        if (!(event.getActor() instanceof User user)
                || parameters.size() < 2
                || !parameters.get(0).equalsIgnoreCase(login.channel())) {
            return Optional.empty();
        }
        ServerMessage message = event.getServerMessage();
        String nick = user.getNick();
        Viewer viewer = Viewer.Origin.CHANNEL.viewer(
                tag(message, "user-id").orElse("nick:" + nick.toLowerCase(Locale.ROOT)),
                tag(message, "display-name").orElse(nick));
        boolean moderator = message.getTags().isEmpty() ? login.isChannelOwner(nick) : moderates(message);
        String text = parameters.get(1);
        return Optional.of(new ChatLine(
                viewer, moderator, login.censor(text.startsWith(ACTION) ? text.substring(ACTION.length()) : text)));
    }

    /** In a shared chat {@code badges} are still those of this channel; {@code source-badges} are another's. */
    private static boolean moderates(ServerMessage message) {
        return Arrays.stream(tag(message, "badges").orElse("").split(",", -1))
                .anyMatch(badge -> MODERATING_BADGES.contains(badge.split("/", -1)[0]));
    }

    private static Optional<String> tag(ServerMessage message, String name) {
        return message.getTag(name).flatMap(MessageTag::getValue).filter(value -> !value.isBlank());
    }
}
