package koban.stream;

import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.stream.chat.Ban;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatLine;
import koban.stream.chat.ChatStatus;
import koban.stream.host.HuntHost;
import koban.stream.host.Transcript;
import koban.stream.irc.Login;

/** One press of Connect. Once ended it is deaf, so that a slow goodbye cannot disturb the next. */
final class ChannelConnection implements Chat.Listener {
    private final HuntHost host;
    private final Transcript transcript;
    private final Consumer<ChatStatus> onStatus;
    private final Chat chat;
    private volatile boolean ended;

    /** The status is told on the event thread. */
    ChannelConnection(Login login, HuntHost host, Transcript transcript, Consumer<ChatStatus> onStatus) {
        this.host = host;
        this.transcript = transcript;
        this.onStatus = onStatus;
        this.chat = login.connect(this);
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
    public void banned(Ban ban) {
        host.ban(ban);
    }

    @Override
    public void statusChanged(ChatStatus now) {
        SwingUtilities.invokeLater(() -> {
            if (!ended) {
                onStatus.accept(now);
            }
        });
    }

    @Override
    public void noticed(String notice) {
        transcript.notice(notice);
    }
}
