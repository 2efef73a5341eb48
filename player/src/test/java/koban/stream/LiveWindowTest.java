package koban.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Frame;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import koban.board.theme.Theme;
import koban.board.widgets.On;
import koban.geometry.Pos;
import koban.live.Hunts;
import koban.live.ground.HidingGround;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.store.Folders;
import koban.stream.irc.ChatServer;
import koban.stream.irc.LoopbackTwitch;
import koban.stream.signin.LoopbackSignIn;
import koban.stream.signin.SignInDesk;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.timing.Timeout;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window's server is always one on loopback, since the default is Twitch itself. */
class LiveWindowTest extends GuiTestCase {
    private final LoopbackTwitch twitch = new LoopbackTwitch();
    private FrameFixture controls;

    LiveWindowTest() throws IOException {}

    @AfterEach
    void stopServer() throws IOException {
        twitch.close();
    }

    @Test
    void practiceBotsPlayAtOnceAndTheCapturedWindowHoldsNoControls() {
        open(200);
        // The crowd's chatter soon scrolls the line away, so every change is looked at.
        JTextComponent chat = controls.textBox("chat").target();
        AtomicBoolean over = new AtomicBoolean();
        GuiActionRunner.execute(() -> On.typing(
                chat,
                () -> over.compareAndSet(false, chat.getText().contains("The hunt is over! Every chest was found."))));

        controls.button("start").click();

        JTextComponent say = controls.textBox("say").target();
        await("the chat box to have the keyboard", () -> controls.target().getMostRecentFocusOwner() == say);
        awaitText("chat", "Bot");
        await("the hunt's end in the chat box", over::get);
        assertThat(onEventThread(
                        () -> frame(LiveWindow.PICTURE_TITLE).getContentPane().getComponents()))
                .isEmpty();
        assertThat(twitch.received).isEmpty();
    }

    @Test
    void theChatBoxSpeaksAsAnyoneAndShowsMarkupAsText() {
        open(0);

        enter("say", "!lw treasure");
        enter("say", "<html><b>x: !lw go east");

        awaitText("chat", "@<html><b>x found treasure chest #1!");
        controls.close();
        await("both windows closed", () -> frame(LiveWindow.PICTURE_TITLE) == null);
    }

    @Test
    void connectsShowsTheStateAndNeverTheToken() {
        open(0);
        enter("channel", "no such name");
        awaitText("connection", "Not connected: the name of a channel");

        fill("channel", "town");
        enter("token", "stale");
        awaitText("connection", "Login authentication failed");

        fill("token", LoopbackTwitch.TOKEN);
        controls.button("connect").click();
        awaitText("connection", "In #town, posting as town.");
        twitch.chat("badges=moderator/1;display-name=Mo", "mo", "!lw treasure " + LoopbackTwitch.TOKEN);
        assertThat(twitch.awaitPost()).startsWith("The treasure hunt is on!");
        awaitText("chat", "The treasure hunt is on!");
        assertThat(controls.textBox("chat").text()).doesNotContain(LoopbackTwitch.TOKEN);

        controls.close();
        twitch.awaitLine("PRIVMSG #town :The hunt is over");
    }

    @Test
    void signsInByACodeConnectsAndSignsOut(@TempDir Path data) throws IOException {
        Path choices = Files.createDirectories(Folders.settings()).resolve("live-chat.json");
        try (InputStream fixture = getClass().getResourceAsStream("live-chat-v1.json");
                LoopbackSignIn service = new LoopbackSignIn(() -> 0)) {
            Files.write(choices, fixture.readAllBytes());
            service.confirmed = false;
            twitch.accepts = service::accepts;
            open(
                    0,
                    ChatServer.parse(twitch.uri("irc"))
                            .signInDesk(service.uri(), data)
                            .orElseThrow());
            JCheckBox guests = controls.checkBox("guests").target();
            await("the remembered choices", () -> !guests.isSelected());
            fill("channel", "town");

            controls.button("sign in").click();
            DialogFixture dialog = controls.dialog(Timeout.timeout(1, TimeUnit.MINUTES));
            dialog.textBox("client id").requireText(LoopbackSignIn.CLIENT_ID);
            dialog.checkBox("stay").requireNotSelected();
            JButton getCode = dialog.button("get code").target();
            GuiActionRunner.execute(() -> getCode.doClick());
            await("the code", () -> !getCode.isShowing());
            dialog.textBox("code").requireText(LoopbackSignIn.USER_CODE);
            service.confirmed = true;
            awaitText("connection", "In #town, posting as kobot.");
            assertThat(data).isEmptyDirectory();

            controls.button("sign out").click();
            awaitText("connection", "Reading #town.");
            awaitText("chat", "Signed out");
            assertThat(service.hasLiveGrant()).isFalse();
        }
    }

    private void open(int bots) {
        open(bots, null);
    }

    private void open(int bots, SignInDesk desk) {
        var chat = new ChatDefaults(ChatServer.parse(twitch.uri("irc")), desk, "", "", "", "", false, true);
        GuiActionRunner.execute(Theme.LIGHT::install);
        TileMap road = Hunts.oneChestAt(new Pos(6, 0), 20, TestMaps.draw("S......"));
        LiveWindow.openFirst(
                road, HidingGround.of(road), 1, chat, new ShowOptions(HuntTuning.NONE, bots, null, null, true));
        assertThat(onEventThread(() -> frame(LiveWindow.CONTROLS_TITLE) != null))
                .as("open with no wait for a background thread, which would not keep the program alive")
                .isTrue();
        controls = new FrameFixture(robot, onEventThread(() -> frame(LiveWindow.CONTROLS_TITLE)));
    }

    private void enter(String field, String text) {
        JTextField box = fill(field, text);
        GuiActionRunner.execute(box::postActionEvent);
    }

    private JTextField fill(String field, String text) {
        JTextField box = controls.textBox(field).targetCastedTo(JTextField.class);
        GuiActionRunner.execute(() -> box.setText(text));
        return box;
    }

    private void awaitText(String name, String words) {
        JTextComponent box = controls.textBox(name).target();
        await(words, () -> box.getText().contains(words));
    }

    private static JFrame frame(String title) {
        return (JFrame) Arrays.stream(Frame.getFrames())
                .filter(frame -> frame.isShowing() && frame.getTitle().equals(title))
                .findFirst()
                .orElse(null);
    }
}
