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
import koban.live.ground.HidingGround;
import koban.map.TileMap;
import koban.player.saves.Preferences;
import koban.player.saves.Profile;
import koban.store.Folders;
import koban.stream.ChatDefaults;
import koban.stream.LiveWindow;
import koban.stream.ShowOptions;
import koban.stream.host.HeadlessHunt;
import koban.stream.irc.ChatServer;
import koban.stream.irc.Login;
import koban.stream.signin.Account;
import koban.stream.signin.SignIn;
import koban.stream.signin.SignInDesk;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Hosts a live hunt, which a Twitch chat plays.",
        footer = "%nTo post in the channel, sign in with --client-id, or set " + Login.TOKEN_VARIABLE + " to a token"
                + " with the scopes chat:read and chat:edit. Otherwise the channel is only read.")
@SuppressWarnings("FieldCanBeFinal") // picocli fills the fields.
final class LiveCommand extends Subcommand {
    @Parameters(
            paramLabel = "MAP",
            arity = "0..1",
            description = "A map file, or a pack for its first map. Only --sign-out needs none.")
    private @Nullable Path file;

    @Option(
            names = "--channel",
            paramLabel = "NAME",
            description = "The channel to join. Without it the chat is local.")
    private @Nullable String channel;

    @Option(
            names = "--client-id",
            paramLabel = "ID",
            description =
                    "Sign in with Twitch through your Public application, and join the account's own channel unless --channel names another.")
    private @Nullable String clientId;

    @Option(names = "--stay-signed-in", description = "Store the sign-in, in a file that only you can read.")
    private boolean stay;

    @Option(names = "--sign-out", description = "Revoke and delete the stored sign-in, and host nothing.")
    private boolean signOut;

    @Option(names = "--no-guests", description = "In a Shared Chat, only this channel's viewers play.")
    private boolean noGuests;

    @Option(
            names = "--nick",
            paramLabel = "NAME",
            description = "The token's account, on a server that cannot tell it.")
    private String nick = "";

    @Option(
            names = "--server",
            paramLabel = "URI",
            description = "ircs://HOST:PORT, or irc://HOST:PORT without TLS. Twitch by default.")
    private String server = ChatServer.TWITCH_URI;

    @Option(
            names = "--sign-in-server",
            paramLabel = "URI",
            description =
                    "https://HOST:PORT, or http://HOST:PORT on this computer: where another --server's users sign in.")
    private @Nullable String signInServer;

    @Option(
            names = "--headless",
            description = "Open no window and print the chat. A local chat is read from standard input, as lines"
                    + " 'name: message'; host is the broadcaster.")
    private boolean headless;

    @Option(names = "--seed", paramLabel = "N", description = "Decides where the chests are. Random by default.")
    private long seed = ThreadLocalRandom.current().nextLong();

    @Mixin
    private HuntOptions controls = new HuntOptions();

    @Override
    protected int run() throws InputException, UnreadableMapException {
        ShowOptions show = checkedShow();
        ChatDefaults chat = checkedChat();
        if (signOut) {
            terminal(chat).signOut();
            return DONE;
        }
        if (file == null) {
            throw wrongCall("Missing required parameter: 'MAP'");
        }
        TileMap map = readMap(file);
        HidingGround ground = HidingGround.of(show.tuning().applyTo(map));
        if (!ground.hasRoom()) {
            throw new InputException(file + ": " + ground.whyNoRoom());
        }
        return headless ? hostHeadless(ground, chat, show) : openWindows(map, ground, chat, show);
    }

    private ShowOptions checkedShow() {
        try {
            return controls.checked();
        } catch (IllegalArgumentException e) {
            throw wrongCall(String.valueOf(e.getMessage()));
        }
    }

    /** Refuses what makes no sense before anything touches the network. */
    private ChatDefaults checkedChat() {
        try {
            ChatServer address = ChatServer.parse(server);
            SignInDesk desk = address.signInDesk(signInServer, Folders.data()).orElse(null);
            if (desk == null && (clientId != null || signOut)) {
                throw new IllegalArgumentException(
                        "to sign in or out with another --server, name its --sign-in-server");
            }
            if (stay && clientId == null && headless) {
                throw new IllegalArgumentException("--stay-signed-in goes with --client-id");
            }
            String id = clientId == null ? "" : SignInDesk.clientId(clientId);
            String token = id.isEmpty() ? Login.tokenOfProcess() : "";
            if (channel != null) {
                Login.of(address, channel, nick, Login.pasted(token, desk));
            }
            return new ChatDefaults(
                    address, desk, Objects.requireNonNullElse(channel, ""), nick, token, id, stay, !noGuests);
        } catch (IllegalArgumentException e) {
            throw wrongCall("Cannot host the hunt: " + e.getMessage() + ".");
        }
    }

    private int openWindows(TileMap map, HidingGround ground, ChatDefaults chat, ShowOptions show)
            throws InputException {
        requireDisplay();
        Preferences look =
                Profile.load(Folders.settings(), Folders.data(), err()::println).preferences();
        SwingUtilities.invokeLater(() -> {
            LastResort.install();
            look.theme().install();
            Theme.setSize(look.size());
        });
        LiveWindow.openFirst(map, ground, seed, chat, show);
        return DONE;
    }

    private TerminalSignIn terminal(ChatDefaults chat) {
        return new TerminalSignIn(Objects.requireNonNull(chat.desk()), err());
    }

    /** Null for the local chat. */
    private @Nullable Login headlessLogin(ChatDefaults chat) throws InputException {
        if (!chat.clientId().isEmpty()) {
            SignIn account = terminal(chat).signIn(chat.clientId(), stay);
            return Login.of(chat.server(), Objects.requireNonNullElse(channel, account.name()), "", account);
        }
        if (channel == null) {
            return null;
        }
        Account account = chat.token().isBlank() && chat.desk() != null
                ? terminal(chat).stored().orElse(null)
                : Login.pasted(chat.token(), chat.desk());
        return Login.of(chat.server(), channel, nick, account);
    }

    private int hostHeadless(HidingGround ground, ChatDefaults chat, ShowOptions show) throws InputException {
        Login login = headlessLogin(chat);
        HeadlessHunt hunt =
                new HeadlessHunt(ground, seed, Objects.requireNonNullElse(show.bots(), 0), chat.guests(), out(), err());
        hunt.repeatAfter(Objects.requireNonNullElse(show.pause(), 0));
        if (login == null) {
            hunt.hostLocally(in());
            return DONE;
        }
        return hunt.hostIn(login) ? DONE : BAD_INPUT;
    }
}
