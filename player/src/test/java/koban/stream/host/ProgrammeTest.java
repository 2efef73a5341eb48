package koban.stream.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.live.Hunts;
import koban.live.LiveHunt;
import koban.live.Viewer;
import koban.live.Villager;
import koban.live.ground.HidingGround;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.stream.chat.Ban;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatLine;
import koban.stream.chat.Post;
import koban.stream.chat.Room;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An evening of several hunts: repeats, changes of map, and what is shown between. */
class ProgrammeTest implements Chat, Transcript {
    private static final TileMap ROAD = Hunts.oneChestAt(new Pos(9, 0), 20, TestMaps.draw("S........."));
    private static final TileMap LANE = Hunts.oneChestAt(new Pos(0, 1), 20, TestMaps.draw("......", ".....S"));
    private static final Viewer ANN = Viewer.Origin.CHANNEL.viewer("1", "Ann");
    private static final Room HOME = new Room("#town", false);

    private final List<String> posted = new ArrayList<>();
    private long now;
    private boolean backedUp;
    private final HuntHost host = new HuntHost(
            HidingGround.of(ROAD), 1, StatsBook.forgetful(), new BanList(null, () -> now, this::notice), this);

    @BeforeEach
    void connect() {
        host.postTo(this);
    }

    @Test
    void huntsRepeatAfterACountdownInWhichViewersJoin() {
        host.repeatAfter(5);
        assertThat(annTypes("!lw join", 2).countdown()).isEqualTo(3);
        assertThat(host.view().villagers()).hasSize(1);
        assertThat(pass(3).hunt().running()).isTrue();

        Programme ended = annTypes("!lw go east", 1);

        assertThat(ended.applause()).isTrue();
        assertThat(ended.countdown()).isEqualTo(5);
        assertThat(posted).last().isEqualTo("The next hunt starts in 0:05. Type !lw join to be in it.");
        assertThat(pass(5).hunt().number()).isEqualTo(2);
    }

    @Test
    void onlyAModeratorCallsACountdownOffAndRepeatsResumeAfterTheNextStart() {
        host.repeatAfter(5);
        assertThat(annTypes("!lw treasure stop", 1).countdown()).isEqualTo(4);

        assertThat(hostTypes("!lw treasure stop", 9).hunt().number()).isZero();
        assertThat(host.isIdle()).isTrue();

        hostTypes("!lw treasure", 1);
        assertThat(annTypes("!lw go east", 1).countdown()).isEqualTo(5);
    }

    @Test
    void aStoppedHuntIsNotRepeated() {
        host.repeatAfter(5);
        pass(6);

        assertThat(hostTypes("!lw treasure stop", 9).hunt().number()).isEqualTo(1);
    }

    @Test
    void aRepeatThatTheChatCannotTakeIsTriedAgain() {
        backedUp = true;
        host.repeatAfter(5);
        assertThat(pass(6).hunt().number()).isZero();

        backedUp = false;

        assertThat(pass(4).hunt().number()).isEqualTo(1);
    }

    @Test
    void anotherMapWaitsForTheHuntAndItsPodiumAndKeepsTheVillagers() {
        hostTypes("!lw treasure", 1);
        host.moveTo(HidingGround.of(LANE));

        Programme podium = annTypes("!lw go east", 2);
        assertThat(podium.map()).isEqualTo(ROAD);
        assertThat(podium.hunt().standings()).hasSize(1);
        assertThat(host.isChangeWaiting()).isTrue();

        Programme moved = pass(Interval.APPLAUSE_SECONDS);
        assertThat(moved.map()).isEqualTo(LANE);
        assertThat(moved.hunt().villagers()).map(Villager::tile).containsExactly(LANE.start());
    }

    @Test
    void aStartDuringThePodiumIsOnTheNewMap() {
        hostTypes("!lw treasure", 1);
        annTypes("!lw go east", 1);
        host.moveTo(HidingGround.of(LANE));

        assertThat(hostTypes("!lw treasure", 1).map()).isEqualTo(LANE);
        assertThat(host.view().running()).isTrue();
    }

    @Test
    void aBanTakesAViewerOffThePodiumAndTheAllTimeBestAtOnce() {
        hostTypes("!lw treasure", 1);
        assertThat(annTypes("!lw go east", 1).best())
                .hasSize(1)
                .isEqualTo(host.view().standings());

        host.ban(new Ban(ANN.id(), HOME, null, now));
        host.tick();

        assertThat(host.programme().best()).isEmpty();
        assertThat(host.view().standings()).isEmpty();
        assertThat(host.view().toString()).doesNotContain("Ann");
    }

    @Test
    void whoeverSatOutAChangeOfMapDoesNotReturnToATileOfTheOldOne() {
        annTypes("!lw go east", 1);
        host.ban(new Ban(ANN.id(), HOME, Duration.ofSeconds(2), now));
        pass(1);
        host.moveTo(HidingGround.of(LANE));
        pass(2);

        assertThat(annTypes("!lw join", 1).hunt().villagers())
                .map(Villager::tile)
                .containsExactly(LANE.start());
    }

    @Test
    void botsThatAreNoLongerWantedLeaveThePicture() {
        host.setBots(5);
        assertThat(annTypes("!lw join", 30).hunt().villagers()).hasSize(6);

        host.setBots(2);

        assertThat(pass(1).hunt().villagers())
                .map(villager -> villager.viewer().name())
                .containsExactlyInAnyOrder("Ann", "AcornBot", "BrambleBot");
    }

    private Programme annTypes(String text, int seconds) {
        host.hear(new ChatLine(ANN, false, text, HOME, now));
        return pass(seconds);
    }

    private Programme hostTypes(String text, int seconds) {
        host.hear(ChatLine.local(ChatLine.HOST, text));
        return pass(seconds);
    }

    private Programme pass(int seconds) {
        IntStream.range(0, seconds * LiveHunt.TICKS_PER_SECOND).forEach(tick -> {
            now += 1_000 / LiveHunt.TICKS_PER_SECOND;
            host.tick();
        });
        return host.programme();
    }

    @Override
    public void post(Post post) {
        posted.addAll(post.messages());
    }

    @Override
    public boolean isBackedUp() {
        return backedUp;
    }

    @Override
    public void close() {}

    @Override
    public void viewerSaid(String name, String text) {}

    @Override
    public void huntSaid(String text) {}

    @Override
    public void notice(String text) {}
}
