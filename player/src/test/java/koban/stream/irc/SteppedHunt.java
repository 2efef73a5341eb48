package koban.stream.irc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import koban.live.LiveHunt;
import koban.live.ground.HidingGround;
import koban.map.TileMap;
import koban.stream.chat.Ban;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatLine;
import koban.stream.chat.ChatStatus;
import koban.stream.host.HuntHost;
import koban.stream.host.Transcript;
import koban.stream.signin.Account;
import koban.stream.signin.LoopbackSignIn;
import koban.stream.signin.SignIn;
import koban.stream.signin.SignInDesk;
import koban.stream.signin.SignInException;

/**
 * A host in a channel, over real sockets on loopback, in time that the test passes. The clock stands still until the
 * other end has answered, so each run is the same however busy the computer is.
 */
final class SteppedHunt implements Chat.Listener, Transcript, AutoCloseable {
    private static final String MARK = "(mark)";
    private static final int STEPS_PER_SECOND = 2;

    final AtomicLong clock = new AtomicLong(1_000_000);
    final LoopbackSignIn service = new LoopbackSignIn(clock::get);
    final LoopbackTwitch twitch = new LoopbackTwitch();
    final LoopbackRoom room = twitch.room;
    final List<String> notices = new CopyOnWriteArrayList<>();
    final List<ChatStatus> statuses = new CopyOnWriteArrayList<>();
    final List<String> announced = new CopyOnWriteArrayList<>();
    final HuntHost host;
    IrcChat chat;

    private final Path home;
    private final BlockingQueue<String> marks = new LinkedBlockingQueue<>();

    SteppedHunt(TileMap map, Path home) throws IOException {
        this.home = home;
        room.clockMillis = clock::get;
        twitch.accepts = service::accepts;
        host = HuntHost.keepingStatsIn(home, clock::get, HidingGround.of(map), 1, this);
    }

    SignIn signIn() throws SignInException, InterruptedException {
        SignInDesk desk = service.desk(home, clock);
        return desk.finish(desk.begin(LoopbackSignIn.CLIENT_ID), true, notices::add);
    }

    void join(Account account) {
        chat = new IrcChat(Login.of(ChatServer.parse(twitch.uri("irc")), "town", "", account), this, null, clock::get);
        host.postTo(chat);
        seconds(2);
    }

    ChatStatus status() {
        return statuses.get(statuses.size() - 1);
    }

    void seconds(int count) {
        for (int step = 0; step < count * STEPS_PER_SECOND; step++) {
            for (int tick = 0; tick < LiveHunt.TICKS_PER_SECOND / STEPS_PER_SECOND; tick++) {
                clock.addAndGet(1_000 / LiveHunt.TICKS_PER_SECOND);
                host.tick();
            }
            int told = statuses.size();
            stepUntil(() -> !chat.awaitsServer());
            if (statuses.size() > told && isInChannel()) {
                catchUp();
            }
        }
    }

    /** The viewer's name is their id too. Heard by the next {@link #catchUp}. */
    void say(String name, String tags, String text) {
        twitch.chat(
                "display-name=" + name + ";room-id=1;tmi-sent-ts=" + clock + ";user-id=" + name + ";" + tags,
                "someone",
                text);
    }

    void startHunt() {
        say("Mo", "badges=moderator/1", "!lw treasure");
        catchUp();
    }

    void ban(String name, String moreTags) {
        serverSays("@room-id=1;target-user-id=" + name + ";tmi-sent-ts=" + clock + moreTags
                + " :tmi.twitch.tv CLEARCHAT #town :someone");
    }

    void setSlowMode(int seconds) {
        room.slowSeconds = seconds;
        serverSays("@room-id=1;slow=" + seconds + " :tmi.twitch.tv ROOMSTATE #town");
    }

    void serverSays(String line) {
        twitch.send(line);
        catchUp();
    }

    void drop() throws IOException {
        twitch.drop();
        stepUntil(() -> !isInChannel());
    }

    /** Returns once all that the server has sent was heard. */
    void catchUp() {
        twitch.send(":tmi.twitch.tv NOTICE #town :" + MARK);
        LoopbackTwitch.await(marks, mark -> true);
    }

    boolean isInChannel() {
        return status().state() == ChatStatus.State.JOINED || status().state() == ChatStatus.State.MUTED;
    }

    @Override
    public void close() throws IOException {
        chat.close();
        chat.step();
        twitch.close();
        service.close();
        assertThat(List.of(notices, statuses, announced).toString()).doesNotContain(LoopbackSignIn.SECRET);
    }

    private void stepUntil(BooleanSupplier done) {
        chat.step();
        for (long began = System.nanoTime(); !done.getAsBoolean(); chat.step()) {
            assertThat(System.nanoTime() - began).as("the wait for the server").isLessThan(TimeUnit.MINUTES.toNanos(1));
            LockSupport.parkNanos(100_000);
        }
    }

    @Override
    public void heard(ChatLine line) {
        host.hear(line);
    }

    @Override
    public void banned(Ban ban) {
        host.ban(ban);
    }

    @Override
    public void statusChanged(ChatStatus status) {
        statuses.add(status);
    }

    @Override
    public void noticed(String notice) {
        (notice.endsWith(MARK) ? marks : notices).add(notice);
    }

    @Override
    public void viewerSaid(String name, String text) {}

    @Override
    public void huntSaid(String text) {
        announced.add(text);
    }

    @Override
    public void notice(String text) {
        notices.add(text);
    }
}
