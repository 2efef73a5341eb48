package koban.stream.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.live.Hunts;
import koban.live.Viewer;
import koban.live.ground.HidingGround;
import koban.map.TestMaps;
import koban.stream.chat.Ban;
import koban.stream.chat.ChatLine;
import koban.stream.chat.Room;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BansTest implements Transcript {
    private static final Room HOME = new Room("#town", false);
    private static final Room NEXT_DOOR = new Room("77", true);
    private static final String ANN_LEADS = "Top treasure hunters: 1. Ann (1 chest)";
    private static final String NO_ONE_LEADS = "Top treasure hunters: no one has found a chest yet.";

    private final List<String> said = new ArrayList<>();
    private long now = 1_000;
    private HuntHost host;

    @TempDir
    Path home;

    @BeforeEach
    void begin() {
        restart();
        host.hear(ChatLine.local("host", "!lw treasure"));
        ticks(1);
    }

    @Test
    void aBanClearsThePictureEvenBetweenHuntsAndOutlastsARestartWithTheStatsKept() {
        type("Ann", HOME, "!lw go east").ticks(10);

        ban("Ann", HOME, null).ticks(1);

        assertThat(host.view().toString()).doesNotContain("Ann");
        assertThat(host.view().standings()).isEmpty();
        assertThat(host.view().chestCount()).isEqualTo(1);
        assertThat(topAfterRestart()).isEqualTo(NO_ONE_LEADS);
        assertThat(home.resolve("live-stats.json")).content().contains("Ann");
    }

    @Test
    void aCommandThatWaitsIsLostWithItsViewer() {
        type("Ann", HOME, "!lw go east").ban("Ann", HOME, null).ticks(10);

        assertThat(host.view().villagers()).isEmpty();
    }

    @Test
    void aBanEndsWhenTheViewerSpeaksHereAgainButNotByAStragglerOrFromNextDoor() {
        type("Ann", HOME, "!lw go east").ticks(10).ban("Ann", HOME, null);

        type("Ann", HOME, "sent as the ban fell")
                .ticks(100)
                .type("Ann", NEXT_DOOR, "hello")
                .ticks(1);
        assertThat(host.view().standings()).isEmpty();

        type("Ann", HOME, "sorry").ticks(1);
        assertThat(host.view().standings()).hasSize(1);
        assertThat(topAfterRestart()).isEqualTo(ANN_LEADS);
    }

    @Test
    void aTimeoutHoldsThroughARestartAndEndsByItself() {
        type("Ann", HOME, "!lw go east")
                .ticks(10)
                .ban("Ann", HOME, Duration.ofMinutes(10))
                .ticks(1);
        assertThat(topAfterRestart()).isEqualTo(NO_ONE_LEADS);

        now += 600_000;

        assertThat(topAfterRestart()).isEqualTo(ANN_LEADS);
    }

    @Test
    void afterATimeoutTheVillagerIsBackWhereItStood() {
        type("Ann", HOME, "!lw go east 2")
                .ticks(10)
                .ban("Ann", HOME, Duration.ofSeconds(1))
                .ticks(10);
        assertThat(host.view().villagers()).isEmpty();

        assertThat(ticks(11).host.view().villagers())
                .singleElement()
                .matches(villager -> villager.tile().equals(new Pos(2, 0)));
    }

    @Test
    void guestsCanBeSentOutAndLetBackIn() {
        type("Gil", NEXT_DOOR, "!lw go west").type("Ann", HOME, "!lw go west").ticks(1);

        host.setGuests(false);
        type("Gus", NEXT_DOOR, "!lw go west").ticks(1);
        assertThat(names()).containsExactly("Ann");

        host.setGuests(true);
        assertThat(ticks(1).names()).containsExactly("Ann", "Gil");
    }

    @Test
    void aBanInOneChannelHoldsThereThoughTheViewerPlaysInAnotherHuntOfTheSameComputer() {
        type("Ann", HOME, "!lw go east").ticks(10).ban("Ann", HOME, null).ticks(100);

        restart();
        type("Ann", new Room("#village", false), "!lw top").ticks(1);

        assertThat(said).last().isEqualTo(ANN_LEADS);
        assertThat(topAfterRestart()).isEqualTo(NO_ONE_LEADS);
    }

    @Test
    void aWaveOfBansForgetsOnlyThoseWithNoStats() {
        type("Ann", HOME, "!lw go east").ticks(10).ban("Ann", HOME, null);

        IntStream.rangeClosed(0, BanList.MOST_BANS).forEach(n -> ban("bot" + n, HOME, null));
        ticks(1);

        assertThat(List.of("channel:Ann", "channel:bot1", "channel:bot2"))
                .map(stored()::hides)
                .containsExactly(true, false, true);
    }

    @Test
    void readsVersionOneAndKeepsWhatAnotherHuntAdded() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("bans-v1.json")) {
            Files.copy(fixture, home.resolve("live-bans.json"));
        }

        ban("Cy", HOME, null).ticks(1);

        assertThat(List.of("channel:Ann", "channel:Bob", "channel:Cy")).allMatch(stored()::hides);
    }

    @Override
    public void viewerSaid(String name, String text) {}

    @Override
    public void huntSaid(String text) {
        said.add(text);
    }

    @Override
    public void notice(String text) {
        throw new AssertionError(text);
    }

    private BanList stored() {
        return new BanList(home.resolve("live-bans.json"), () -> now, this::notice);
    }

    private void restart() {
        HidingGround road = HidingGround.of(Hunts.oneChestAt(new Pos(9, 0), 20, TestMaps.draw("S.........")));
        host = HuntHost.keepingStatsIn(home, () -> now, road, 1, this);
    }

    private String topAfterRestart() {
        restart();
        type("Zed", HOME, "!lw top").ticks(1);
        return said.get(said.size() - 1);
    }

    private List<String> names() {
        return host.view().villagers().stream()
                .map(villager -> villager.viewer().name())
                .toList();
    }

    private BansTest type(String name, Room room, String text) {
        host.hear(new ChatLine(Viewer.Origin.CHANNEL.viewer(name, name), false, text, room, now));
        return this;
    }

    private BansTest ban(String name, Room room, Duration length) {
        host.ban(new Ban("channel:" + name, room, length, now));
        return this;
    }

    private BansTest ticks(int count) {
        for (int tick = 0; tick < count; tick++) {
            now += 50;
            host.tick();
        }
        return this;
    }
}
