package koban.cli.play;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.SwingUtilities;
import koban.board.theme.Theme;
import koban.board.widgets.LastResort;
import koban.cli.InputException;
import koban.cli.Subcommand;
import koban.format.UnreadableMapException;
import koban.live.bots.PracticeBots;
import koban.live.ground.HidingGround;
import koban.map.TileMap;
import koban.player.saves.Preferences;
import koban.player.saves.Profile;
import koban.store.Folders;
import koban.stream.ChatDefaults;
import koban.stream.LiveWindow;
import koban.stream.host.HeadlessHunt;
import koban.stream.irc.ChatServer;
import koban.stream.irc.Login;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Hosts a live hunt, which a Twitch chat plays.",
        footer = "%nTo post in the channel, set " + Login.TOKEN_VARIABLE + " to a token with the scopes chat:read and"
                + " chat:edit. Without one the channel is only read.")
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // picocli fills the fields.
final class LiveCommand extends Subcommand {
    @Parameters(paramLabel = "MAP", description = "The map file.")
    private Path file;

    @Option(
            names = "--channel",
            paramLabel = "NAME",
            description = "The channel to join. Without it the chat is local.")
    private @Nullable String channel;

    @Option(names = "--nick", paramLabel = "NAME", description = "The token's account, if it is not the channel's.")
    private String nick = "";

    @Option(
            names = "--server",
            paramLabel = "URI",
            description = "ircs://HOST:PORT, or irc://HOST:PORT without TLS. Twitch by default.")
    private String server = ChatServer.TWITCH_URI;

    @Option(
            names = "--headless",
            description = "Open no window and print the chat. A local chat is read from standard input, as lines"
                    + " 'name: message'; host is the broadcaster.")
    private boolean headless;

    @Option(names = "--seed", paramLabel = "N", description = "Decides where the chests are. Random by default.")
    private long seed = ThreadLocalRandom.current().nextLong();

    @Option(
            names = "--bots",
            paramLabel = "N",
            description = "Practice bots, up to " + PracticeBots.MOST + ". A window with a local chat has a few.")
    private @Nullable Integer bots;

    @Override
    protected int run() throws InputException, UnreadableMapException {
        if (bots != null && (bots < 0 || bots > PracticeBots.MOST)) {
            throw wrongCall("--bots must be from 0 to " + PracticeBots.MOST + ".");
        }
        ChatServer address;
        Login login;
        try {
            address = ChatServer.parse(server);
            login = channel == null ? null : Login.of(address, channel, nick, Login.tokenOfProcess());
        } catch (IllegalArgumentException e) {
            throw wrongCall("Cannot host the hunt: " + e.getMessage() + ".");
        }
        TileMap map = readMap(file);
        HidingGround ground = HidingGround.of(map);
        if (!ground.hasRoom()) {
            throw new InputException(file + ": " + ground.whyNoRoom());
        }
        return headless ? hostHeadless(ground, login) : openWindows(ground, address);
    }

    private int openWindows(HidingGround ground, ChatServer address) throws InputException {
        requireDisplay();
        ChatDefaults chat =
                new ChatDefaults(address, Objects.requireNonNullElse(channel, ""), nick, Login.tokenOfProcess());
        Preferences look =
                Profile.load(Folders.settings(), Folders.data(), err()::println).preferences();
        SwingUtilities.invokeLater(() -> {
            LastResort.install();
            look.theme().install();
            Theme.setSize(look.size());
        });
        LiveWindow.openFirst(ground, seed, chat, bots);
        return DONE;
    }

    private int hostHeadless(HidingGround ground, @Nullable Login login) {
        HeadlessHunt hunt = new HeadlessHunt(ground, seed, Objects.requireNonNullElse(bots, 0), out(), err());
        if (login == null) {
            hunt.hostLocally(in());
            return DONE;
        }
        return hunt.hostIn(login) ? DONE : BAD_INPUT;
    }
}
