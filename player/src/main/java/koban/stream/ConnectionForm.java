package koban.stream;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.board.widgets.Widgets;
import koban.stream.chat.ChatStatus;
import koban.stream.host.HuntHost;
import koban.stream.host.Transcript;
import koban.stream.irc.ChatServer;
import koban.stream.irc.Login;
import koban.stream.signin.Account;
import koban.stream.signin.SignIn;
import koban.stream.signin.SignInDesk;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Connects a hunt to a channel, and says how the connection stands. */
final class ConnectionForm extends JPanel {
    private final HuntHost host;
    private final Transcript transcript;
    private final ChatDefaults defaults;
    private final Runnable onConnect;
    private final @Nullable AccountRow account;
    private final JTextField channel = new JTextField();
    private final JTextField nick = new JTextField();
    private final JPasswordField token = new JPasswordField();
    private final List<JComponent> tokenRows = new ArrayList<>();
    private final JCheckBox guests = new JCheckBox("Shared Chat guests play");
    private final JButton connect = new JButton();
    private final JLabel light = new JLabel();
    private final JTextArea status = Widgets.paragraph("", Ink.TEXT);
    private @Nullable ChannelConnection connection;
    private ChatChoices saved = ChatChoices.USUAL;

    private record Remembered(ChatChoices choices, Optional<SignIn> signIn) {}

    /** It tells of each connection that the streamer makes, but not of one that the defaults ask for. */
    ConnectionForm(HuntHost host, Transcript transcript, ChatDefaults defaults, Runnable onConnect) {
        super(new MigLayout("insets 0, fillx, wrap 2, gapy 5, hidemode 3", "[][grow, fill]"));
        this.host = host;
        this.transcript = transcript;
        this.defaults = defaults;
        this.onConnect = onConnect;
        SignInDesk desk = defaults.desk();
        account = desk == null
                ? null
                : new AccountRow(desk, defaults.staySignedIn(), transcript::notice, this::accountChanged);
        channel.setText(defaults.channel());
        nick.setText(defaults.nick());
        token.setToolTipText("Only needed without signing in: a user access token with chat:read and chat:edit");
        guests.setName("guests");
        guests.setSelected(defaults.guests());
        guests.setToolTipText("Lets the viewers of channels that share their chat with yours join the hunt");
        guests.addItemListener(event -> host.setGuests(guests.isSelected()));
        guests.addActionListener(event -> remember(new ChatChoices(saved.clientId(), guests.isSelected())));
        host.setGuests(defaults.guests());
        connect.setName("connect");
        connect.addActionListener(event -> toggle());
        status.setName("connection");
        boolean twitch = defaults.server().equals(ChatServer.TWITCH);
        add(Widgets.heading(twitch ? "Twitch chat" : "Chat at " + defaults.server()), "span, wmin 0");
        if (account != null) {
            add(account, "span, growx, wmin 0");
        }
        addField("Channel", channel, "your channel's name");
        String tokenHint = desk == null ? "only for posting" : "in place of signing in";
        tokenRows.addAll(
                addField("Token", token, defaults.token().isBlank() ? tokenHint : "from " + Login.TOKEN_VARIABLE));
        if (desk == null || !defaults.nick().isEmpty()) {
            tokenRows.addAll(addField("Post as", nick, "the channel's own account"));
        }
        add(guests, "span, split 2, growx, wmin 0");
        add(connect, "growx 0");
        add(light, "span, split 2, top, growx 0");
        add(status, "growx, w 0:0");
        showLocal();
    }

    /** Reads what is remembered, then signs in or connects if the defaults ask for it. */
    void begin() {
        Background.run(
                () -> new Remembered(
                        ChatChoices.load(transcript::notice),
                        Optional.ofNullable(defaults.desk()).flatMap(desk -> desk.stored(transcript::notice))),
                this::restore,
                LastResort::report);
    }

    private void restore(Remembered found) {
        if (!isDisplayable()) {
            return;
        }
        saved = found.choices;
        guests.setSelected(defaults.guests() && saved.guests());
        String wantedId = defaults.clientId();
        Optional<SignIn> stored = found.signIn.filter(signIn -> wantedId.isEmpty()
                ? defaults.token().isBlank()
                : signIn.clientId().equals(wantedId));
        if (account != null) {
            account.restore(wantedId.isEmpty() ? saved.clientId() : wantedId, stored.orElse(null));
        }
        if (connection != null) {
            return;
        }
        offerOwnChannel();
        showLocal();
        if (account != null && !wantedId.isEmpty() && stored.isEmpty()) {
            account.signInNow();
        } else if (!defaults.channel().isEmpty() || !wantedId.isEmpty()) {
            connect();
        }
    }

    /** Signing in connects. After signing out, a channel that was joined is still read. */
    private void accountChanged() {
        boolean wasConnected = connection != null;
        disconnect();
        signIn().ifPresent(own -> remember(new ChatChoices(own.clientId(), saved.guests())));
        offerOwnChannel();
        if (!wasConnected && signIn().isEmpty()) {
            showLocal();
        } else if (connect() && !wasConnected && defaults.clientId().isEmpty()) {
            onConnect.run();
        }
    }

    private void offerOwnChannel() {
        if (channel.getText().isBlank()) {
            signIn().ifPresent(own -> channel.setText(own.name()));
        }
    }

    private void remember(ChatChoices choices) {
        saved = choices;
        choices.save(transcript::notice);
    }

    private Optional<SignIn> signIn() {
        return account == null ? Optional.empty() : account.signIn();
    }

    /** Connects as the fields say, or says what is wrong with them and returns false. */
    private boolean connect() {
        String typed = new String(token.getPassword());
        Login login;
        try {
            Account poster = signIn().isPresent()
                    ? signIn().get()
                    : Login.pasted(typed.isBlank() ? defaults.token() : typed, defaults.desk());
            login = Login.of(defaults.server(), channel.getText(), nick.getText(), poster);
        } catch (IllegalArgumentException e) {
            show(MaterialDesignA.ALERT_CIRCLE, Ink.BAD, "Not connected: " + e.getMessage() + ".");
            return false;
        }
        connection = new ChannelConnection(login, host, transcript, this::show);
        show(new ChatStatus(ChatStatus.State.CONNECTING, "Connecting…"));
        return true;
    }

    private void toggle() {
        if (connection != null) {
            disconnect();
            showLocal();
        } else if (connect()) {
            onConnect.run();
        }
    }

    private void disconnect() {
        if (connection != null) {
            connection.end();
            connection = null;
        }
    }

    private List<JComponent> addField(String name, JTextField field, String hint) {
        JLabel label = new JLabel(name);
        label.setLabelFor(field);
        field.setName(name.toLowerCase(Locale.ROOT));
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
        field.addActionListener(event -> toggle());
        add(label);
        add(field, "w 0:0");
        return List.of(label, field);
    }

    private void showLocal() {
        show(MaterialDesignL.LAN_DISCONNECT, Ink.MUTED, "Not connected. The hunt runs on the chat box above.");
    }

    private void show(ChatStatus now) {
        switch (now.state()) {
            case CONNECTING -> show(MaterialDesignT.TIMER_SAND, Ink.MUTED, now.sentence());
            case JOINED -> show(MaterialDesignC.CHECK_CIRCLE, Ink.GOOD, now.sentence());
            case MUTED, RETRYING -> show(MaterialDesignA.ALERT, Ink.WARNING, now.sentence());
            case FAILED -> {
                disconnect();
                show(MaterialDesignA.ALERT_CIRCLE, Ink.BAD, now.sentence());
            }
        }
    }

    private void show(Ikon icon, Ink ink, String sentence) {
        light.setIcon(Icons.of(icon, 18, ink));
        status.setText(sentence);
        connect.setText(connection == null ? "Connect" : "Disconnect");
        List.of(channel, nick, token).forEach(field -> field.setEnabled(connection == null));
        tokenRows.forEach(part -> part.setVisible(signIn().isEmpty()));
        if (account != null) {
            account.refresh();
        }
    }
}
