package koban.stream.irc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static koban.stream.irc.LoopbackTwitch.TOKEN;
import static koban.stream.irc.LoopbackTwitch.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import koban.geometry.Pos;
import koban.live.ChatCommand;
import koban.live.CommandSyntax;
import koban.live.Hunts;
import koban.map.TestMaps;
import koban.stream.Hosts;
import koban.stream.chat.Ban;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatLine;
import koban.stream.chat.ChatStatus;
import koban.stream.chat.ChatStatus.State;
import koban.stream.chat.Post;
import koban.stream.host.HuntHost;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Twitch's rules, against a server on loopback. Time passes only when a test moves the clock. */
class TwitchChatTest implements Chat.Listener {
    private final BlockingQueue<ChatLine> lines = new LinkedBlockingQueue<>();
    private final BlockingQueue<ChatStatus> statuses = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> notices = new LinkedBlockingQueue<>();
    private final AtomicLong clock = new AtomicLong();
    private LoopbackTwitch twitch;
    private Chat chat;

    @TempDir
    Path folder;

    @AfterEach
    void leave() throws IOException {
        chat.close();
        twitch.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {TOKEN, "oauth:" + TOKEN})
    void asksForTagsAndSendsTheTokenBeforeTheNick(String token) throws IOException {
        join(token);

        assertThat(twitch.received)
                .containsSubsequence(
                        "CAP REQ :twitch.tv/tags twitch.tv/commands", "PASS oauth:" + TOKEN, "NICK town", "JOIN #town");
    }

    @Test
    void withoutATokenItReadsAnonymouslyAndPostsNothing() throws IOException {
        join("");
        chat.post(Post.of(Post.Kind.NEWS, "news"));
        twitch.send(":ann!ann@ann PRIVMSG justinfan :\u0001VERSION\u0001");

        assertThat(heard("", "ann", "hello").text()).isEqualTo("hello");
        chat.close();
        assertThat(twitch.received)
                .anyMatch(line -> line.matches("NICK justinfan\\d+"))
                .noneMatch(line -> line.matches("(PASS|PRIVMSG|NOTICE) .*"));
    }

    @Test
    void aBadTokenIsToldAndNeverTriedAgain() throws IOException {
        twitch = new LoopbackTwitch();
        connect("irc", "stale", null);

        assertThat(awaitStatus(State.FAILED))
                .contains("Login authentication failed")
                .doesNotContain("stale");
        clock.addAndGet(600_000);
        chat.close();
        assertThat(twitch.connections).hasValue(1);
    }

    @Test
    void talksOverTlsToTheHostThatTheCertificateNames() throws Exception {
        connectOverTls("ip:127.0.0.1", true);

        assertThat(awaitStatus(State.JOINED)).isEqualTo("In #town, posting as town.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void sendsNothingToAWrongHostNameOrAnUnknownAuthority(boolean wrongName) throws Exception {
        connectOverTls(wrongName ? "dns:elsewhere.invalid" : "ip:127.0.0.1", wrongName);

        assertThat(awaitStatus(State.FAILED)).contains("certificate");
        assertThat(twitch.received).isEmpty();
    }

    @Test
    void namesAndIdsComeFromTags() throws IOException {
        join("");

        assertThat(heard("badges=;display-name=あん;user-id=42", "ann", "hi").viewer())
                .extracting("id", "name")
                .containsExactly("channel:42", "あん");
        assertThat(heard("", "Bob", "hi").viewer()).extracting("id", "name").containsExactly("channel:nick:bob", "Bob");
    }

    @Test
    void onlyThisChannelsBadgesOrWithoutTagsItsOwnerMayStartAHunt() throws IOException {
        join("");
        String shared = "room-id=1;source-room-id=2;source-badges=broadcaster/1,moderator/1;";

        assertThat(List.of(
                        "badges=broadcaster/1",
                        "badges=vip/1,moderator/1;mod=1",
                        "badges=lead_moderator/1;mod=0",
                        shared + "badges=moderator/1"))
                .allMatch(tags -> heard(tags, "ann", "hi").moderator());
        assertThat(List.of("", "badges=", "badges=vip/1,subscriber/12", "badges=not_moderator/1", shared + "badges="))
                .noneMatch(tags -> heard(tags, "ann", "hi").moderator());
        assertThat(heard("", "Town", "hi").moderator()).isTrue();
        assertThat(heard("badges=;display-name=town", "ann", "hi").moderator()).isFalse();
    }

    @Test
    void repeatsRepliesAndActionsAreStillCommands() throws IOException {
        join("");

        assertThat(List.of(
                        "!lw top \u034f",
                        "!lw top \udb40\udc00",
                        "!lw  top",
                        "@Town !LW Top",
                        "\u0001ACTION !lw top\u0001"))
                .allSatisfy(text -> assertThat(CommandSyntax.of(TestMaps.draw("S."))
                                .parse(heard("", "ann", text).text()))
                        .contains(ChatCommand.Word.TOP));
    }

    @Test
    void answersPingsAndReconnectsWhenAskedWithEverLongerPauses() throws IOException {
        join(TOKEN);
        twitch.send("PING :tmi.twitch.tv");
        assertThat(twitch.awaitLine("PONG")).isEqualTo("PONG :tmi.twitch.tv");

        for (int seconds : List.of(1, 2, 4)) {
            twitch.send(":tmi.twitch.tv RECONNECT");
            assertThat(awaitStatus(State.RETRYING)).endsWith("Trying again in " + seconds + " s.");
            clock.addAndGet(seconds * 1_000L);
            awaitStatus(State.JOINED);
        }
        assertThat(twitch.received).filteredOn("JOIN #town"::equals).hasSize(4);
    }

    @Test
    void aHuntGoesOnThroughADroppedConnectionAndLosesNoFind() throws IOException {
        join(TOKEN);
        HuntHost host = Hosts.of(Hunts.oneChestAt(new Pos(9, 0), 20, TestMaps.draw("S.........")), 1);
        host.postTo(chat);
        host.hear(heard("badges=broadcaster/1;user-id=1", "town", "!lw treasure"));
        host.hear(heard("badges=;display-name=Ann;user-id=2", "ann", "!lw go east"));
        host.tick();
        assertThat(twitch.awaitPost()).startsWith("The treasure hunt is on!");
        assertThat(nextPost()).startsWith("Clues (5:00 left): #1 ");

        twitch.drop();
        awaitStatus(State.RETRYING);
        IntStream.range(0, 10).forEach(tick -> host.tick());
        twitch.dropsNextPost = true;
        clock.addAndGet(2_000);
        awaitStatus(State.RETRYING);

        assertThat(nextPost()).startsWith("@Ann found treasure chest #1! Loot: 2 × diamond.");
        assertThat(nextPost()).isEqualTo("The hunt is over! Every chest was found. Standings: 1. Ann (1 chest)");
    }

    @Test
    void postsWaitTheirTurnAndAreOneHarmlessLineEach() throws IOException {
        join(TOKEN);
        chat.post(Post.of(Post.Kind.NEWS, List.of("/ban ann", ".ban\r\nQUIT", "宝".repeat(900), "twice", "twice")));

        assertThat(twitch.awaitPost()).isEqualTo("» /ban ann");
        heard("", "ann", "the clock stands still");
        assertThat(twitch.received)
                .filteredOn(line -> line.startsWith("PRIVMSG"))
                .hasSize(1);
        assertThat(nextPost()).isEqualTo("» .ban QUIT");
        assertThat(nextPost().getBytes(UTF_8).length).isBetween(400, 450);
        assertThat(List.of(nextPost(), nextPost())).doesNotHaveDuplicates();
    }

    @Test
    void malformedLinesAndAFloodBreakNothing() throws IOException {
        join(TOKEN);
        List.of(
                        "",
                        " ",
                        "@",
                        "@a",
                        ":",
                        "@;;= :x",
                        "PRIVMSG",
                        ":a!b@c PRIVMSG #town",
                        "@badges=/;user-id :a!b@c PRIVMSG #town :",
                        "x".repeat(20_000),
                        ":ann!ann@ann NOTICE * :Login authentication failed")
                .forEach(twitch::send);
        IntStream.range(0, 3_000).forEach(n -> twitch.chat("badges=;user-id=" + n, "v" + n, "!lw go north"));
        twitch.chat("badges=moderator/1", "mod", "!lw treasure");
        twitch.send(":tmi.twitch.tv NOTICE #town :Slow down, " + TOKEN);

        assertThat(await(notices, notice -> true)).isEqualTo("The server says: Slow down, ***");
        assertThat(lines).filteredOn(line -> line.text().startsWith("!lw")).hasSize(3_001);
        assertThat(statuses).isEmpty();
    }

    @Override
    public void heard(ChatLine line) {
        lines.add(line);
    }

    private ChatLine heard(String tags, String nick, String text) {
        twitch.chat(tags, nick, text);
        return await(lines, line -> true);
    }

    @Override
    public void banned(Ban ban) {}

    @Override
    public void statusChanged(ChatStatus status) {
        statuses.add(status);
    }

    @Override
    public void noticed(String notice) {
        notices.add(notice);
    }

    private void join(String token) throws IOException {
        twitch = new LoopbackTwitch();
        twitch.room.clockMillis = clock::get;
        connect("irc", token, null);
        awaitStatus(State.JOINED);
    }

    private void connect(String scheme, String token, KeyStore authorities) {
        Login login = Login.of(ChatServer.parse(twitch.uri(scheme)), "town", "", Login.pasted(token, null));
        chat = new IrcChat(login, this, authorities, clock::get).start();
    }

    private void connectOverTls(String certifiedName, boolean trusted) throws Exception {
        Path file = folder.resolve("server.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        Process making = new ProcessBuilder(
                        keytool,
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=test",
                        "-ext",
                        "san=" + certifiedName,
                        "-storepass",
                        "changeit",
                        "-keystore",
                        file.toString(),
                        "-J-XX:TieredStopAtLevel=1")
                .start();
        assertThat(making.waitFor()).isZero();
        KeyStore keys = KeyStore.getInstance(file.toFile(), "changeit".toCharArray());
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(keys, "changeit".toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        twitch = new LoopbackTwitch(tls.getServerSocketFactory());
        connect("ircs", TOKEN, trusted ? keys : null);
    }

    private String awaitStatus(State state) {
        return await(statuses, status -> status.state() == state).sentence();
    }

    private String nextPost() {
        clock.addAndGet(2_000);
        return twitch.awaitPost();
    }
}
