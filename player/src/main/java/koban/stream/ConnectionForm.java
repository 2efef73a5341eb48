package koban.stream;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.ActionListener;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.board.widgets.Widgets;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatLine;
import koban.stream.chat.ChatStatus;
import koban.stream.host.HuntHost;
import koban.stream.host.Transcript;
import koban.stream.irc.ChatServer;
import koban.stream.irc.Login;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Connects a hunt to a channel, and says how the connection stands. */
final class ConnectionForm extends JPanel {
    private static final String TOKEN_HELP = """
            With only a channel's name, Koban reads its chat and shows the clues on screen. \
            To post them in the chat too, it needs a user access token with the scopes chat:read and chat:edit.

            1. Register an application at dev.twitch.tv/console, with the redirect URL http://localhost:3000.
            2. Install the Twitch CLI, and give it the application's id and secret:
                  twitch configure
            3. Ask for the token, and log in as the account that is to post:
                  twitch token -u -s "chat:read chat:edit"
            4. Paste it into the Token field, or set KOBAN_TWITCH_TOKEN before you start Koban.

            A token is as good as a password, and it expires. Koban never stores or shows it.""";

    private final HuntHost host;
    private final Transcript transcript;
    private final ChatDefaults defaults;
    private final Runnable onConnect;
    private final JTextField channel = new JTextField();
    private final JTextField nick = new JTextField();
    private final JPasswordField token = new JPasswordField();
    private final JButton connect = new JButton();
    private final JLabel light = new JLabel();
    private final JTextArea status = Widgets.paragraph("", Ink.TEXT);
    private @Nullable Connection connection;

    ConnectionForm(HuntHost host, Transcript transcript, ChatDefaults defaults, Runnable onConnect) {
        super(new MigLayout("insets 0, fillx, wrap 2, gapy 5", "[][grow, fill]"));
        this.host = host;
        this.transcript = transcript;
        this.defaults = defaults;
        this.onConnect = onConnect;
        channel.setText(defaults.channel());
        nick.setText(defaults.nick());
        JButton help = Widgets.styled(new JButton("How to get a token"), "foreground: " + Ink.ACCENT.style());
        help.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
        help.setName("token help");
        help.addActionListener(event -> showTokenHelp());
        ActionListener toggle = event -> toggle();
        connect.setName("connect");
        connect.addActionListener(toggle);
        status.setName("connection");
        boolean twitch = defaults.server().equals(ChatServer.TWITCH);
        add(Widgets.heading(twitch ? "Twitch chat" : "Chat at " + defaults.server()), "span, wmin 0");
        addField("Channel", channel, "your channel's name", toggle);
        addField(
                "Token",
                token,
                defaults.token().isBlank() ? "only for posting" : "from " + Login.TOKEN_VARIABLE,
                toggle);
        addField("Post as", nick, "the channel's own account", toggle);
        add(help, "span, split 2, growx 0");
        add(connect, "growx 0, gapleft push");
        add(light, "span, split 2, top, growx 0");
        add(status, "growx, w 0:0");
        showLocal();
    }

    /** Connects as the fields say, or says what is wrong with them. */
    void connect() {
        String typed = new String(token.getPassword());
        Login login;
        try {
            login = Login.of(
                    defaults.server(), channel.getText(), nick.getText(), typed.isBlank() ? defaults.token() : typed);
        } catch (IllegalArgumentException e) {
            show(MaterialDesignA.ALERT_CIRCLE, Ink.BAD, "Not connected: " + e.getMessage() + ".");
            return;
        }
        onConnect.run();
        connection = new Connection(login);
        show(new ChatStatus(ChatStatus.State.CONNECTING, "Connecting…"));
    }

    private void toggle() {
        if (connection == null) {
            connect();
        } else {
            disconnect();
            showLocal();
        }
    }

    private void disconnect() {
        if (connection != null) {
            connection.end();
            connection = null;
        }
    }

    private void addField(String name, JTextField field, String hint, ActionListener onEnter) {
        JLabel label = new JLabel(name);
        label.setLabelFor(field);
        field.setName(name.toLowerCase(Locale.ROOT));
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
        field.addActionListener(onEnter);
        add(label);
        add(field, "w 0:0");
    }

    private void showLocal() {
        show(MaterialDesignL.LAN_DISCONNECT, Ink.MUTED, "Not connected. The hunt runs on the chat box above.");
    }

    private void show(ChatStatus now) {
        switch (now.state()) {
            case CONNECTING -> show(MaterialDesignT.TIMER_SAND, Ink.MUTED, now.sentence());
            case JOINED -> show(MaterialDesignC.CHECK_CIRCLE, Ink.GOOD, now.sentence());
            case RETRYING -> show(MaterialDesignA.ALERT, Ink.WARNING, now.sentence());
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
    }

    private void showTokenHelp() {
        JTextArea text = Widgets.paragraph(TOKEN_HELP, Ink.TEXT);
        text.setFocusable(true);
        text.setColumns(46);
        text.setSize(text.getPreferredSize().width, 1);
        JOptionPane.showMessageDialog(this, text, "How to get a token", JOptionPane.PLAIN_MESSAGE);
    }

    /** One press of Connect. Once ended it is deaf, so that a slow goodbye cannot disturb the next. */
    private final class Connection implements Chat.Listener {
        private final Chat chat;
        private volatile boolean ended;

        Connection(Login login) {
            chat = login.connect(this);
            host.postTo(chat);
        }

        void end() {
            ended = true;
            host.postTo(null);
            Background.run(
                    () -> {
                        chat.close();
                        return chat;
                    },
                    closed -> {},
                    LastResort::report);
        }

        @Override
        public void heard(ChatLine line) {
            if (!ended) {
                host.hear(line);
            }
        }

        @Override
        public void statusChanged(ChatStatus now) {
            SwingUtilities.invokeLater(() -> {
                if (!ended) {
                    show(now);
                }
            });
        }

        @Override
        public void noticed(String notice) {
            transcript.notice(notice);
        }
    }
}
