package koban.stream.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.live.Hunts;
import koban.live.LiveHunt;
import koban.live.Viewer;
import koban.live.ground.HidingGround;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatLine;
import koban.stream.chat.Post;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HuntHostTest implements Transcript {
    private static final TileMap ROAD = Hunts.oneChestAt(new Pos(9, 0), 20, TestMaps.draw("S........."));

    private final List<String> said = new ArrayList<>();
    private Consumer<String> onSaid = text -> {};
    private HuntHost host = hosting(ROAD, StatsBook.forgetful());

    @Test
    void announcesAWholeHuntAndThenItsLoot() {
        type("host", "!lw treasure").type("Ann", "!lw go e").ticks(10);
        type("ann", "!lw stats").type("bob", "!lw stats").type("bob", "!lw top").ticks(1);

        assertThat(said)
                .containsExactly(
                        "The treasure hunt is on! 1 chest to find in 5:00. Type !lw go north, south, east or west to send out your villager."
                                + " Or name a place: !lw go to B1. Follow the clues, and be the first within 3 tiles of a chest.",
                        "Clues (5:00 left): #1 Stand at the south-east corner: there I am!",
                        "@Ann found treasure chest #1! Loot: 2 × diamond.",
                        "The hunt is over! Every chest was found. Standings: 1. Ann (1 chest)",
                        "@ann You have found 1 chest: 2 × diamond.",
                        "@bob You have found no chests yet.",
                        "Top treasure hunters: 1. Ann (1 chest)");
    }

    @Test
    void lootIsOnDiskBeforeItIsAnnounced(@TempDir Path folder) {
        Path file = folder.resolve("stats.json");
        List<Integer> savedFinders = new ArrayList<>();
        host = hosting(ROAD, StatsBook.open(file, said::add));
        type("host", "!lw treasure").ticks(1);
        onSaid = text -> savedFinders.add(StatsBook.open(file, said::add)
                .best(Viewer.Origin.LOCAL)
                .toList()
                .size());

        type("ann", "!lw go e").ticks(10);

        assertThat(savedFinders).containsExactly(1, 1);
    }

    @Test
    void tellsAViewerWhereTheyStandAndHowToNameAPlace() {
        type("ann", "!lw go to C1").ticks(20);
        type("ann", "!lw me").type("bob", "!lw go to the moon").ticks(1);

        assertThat(said)
                .containsExactly(
                        "@ann You are in C1, lit up on the map.",
                        "@bob Go where? Try !lw go to B1, or !lw go north 3.");
    }

    @Test
    void answersCoolDown() {
        for (int second = 0; second <= Answers.COOL_DOWN_SECONDS; second++) {
            type("ann", "!lw stats").type("v" + second, "!lw help").type("v" + second, "!lw treasure");
            ticks(LiveHunt.TICKS_PER_SECOND);
        }

        assertThat(said)
                .hasSize(6)
                .filteredOn(text -> text.startsWith("How to hunt"))
                .hasSize(2);
    }

    @Test
    void aFloodIsBoundedAndCrowdsOutNeitherAModeratorNorOtherViewers() {
        type("host", "!lw treasure").ticks(1);
        IntStream.range(0, 2 * Inbox.ROOM_FOR_VIEWERS).forEach(n -> type("loud", "!lw go w"));
        assertThat(type("quiet", "!lw go w").ticks(1).host.view().villagers()).hasSize(2);

        IntStream.range(0, 2 * Inbox.ROOM_FOR_VIEWERS).forEach(n -> type("v" + n, "!lw go w"));
        assertThat(ticks(1).host.view().villagers()).hasSize(2 + Inbox.ROOM_FOR_VIEWERS);

        IntStream.range(0, 2 * Inbox.ROOM_FOR_VIEWERS).forEach(n -> type("v" + n, "!lw treasure stop"));
        type("host", "!lw treasure stop").ticks(1);
        assertThat(said).anyMatch(text -> text.startsWith("The hunt is over! It was stopped"));
    }

    @Test
    void aHostileNameStaysOnOneLineAndNeverStartsAMessage() {
        type("host", "!lw treasure")
                .type("/ban\r\n<html>\u202eשלום" + "x".repeat(9_000), "!lw go e")
                .ticks(10);

        assertThat(said.get(2)).isEqualTo("@/ban <html>שלוםxxxxxxxxx… found treasure chest #1! Loot: 2 × diamond.");
    }

    @Test
    void saysWhyAMapHasNoRoom() {
        host = hosting(TestMaps.draw("S...."), StatsBook.forgetful());

        type("host", "!lw treasure").ticks(1);

        assertThat(said)
                .hasSize(2)
                .allMatch(text -> text.contains("too little room for 3 chests: the map has 1 safe tile."));
    }

    @Test
    void startsNoHuntWhileTheChatIsBackedUp() {
        connect(/* backedUp= */ true);

        assertThat(type("host", "!lw treasure").ticks(1).host.view().running()).isFalse();
        assertThat(said).singleElement().asString().startsWith("No hunt can start");
    }

    @Test
    void leavingEndsTheHunt() {
        type("host", "!lw treasure").ticks(1);

        IntStream.range(0, Inbox.ROOM_FOR_MODERATORS).forEach(n -> type("host", "!lw treasure"));
        host.leave();

        assertThat(said).last().isEqualTo("The hunt is over! It was stopped with 0 of 1 chest found.");
    }

    @Test
    void leavingSavesLootThatCouldNotBeSavedBefore(@TempDir Path folder) throws IOException {
        Path obstacle = Files.createFile(folder.resolve("home"));
        Path file = obstacle.resolve("stats.json");
        host = hosting(ROAD, StatsBook.open(file, said::add));
        type("host", "!lw treasure").type("ann", "!lw go e").ticks(10);
        assertThat(said).anyMatch(text -> text.contains("could not be saved"));

        Files.delete(obstacle);
        host.leave();

        assertThat(StatsBook.open(file, said::add).best(Viewer.Origin.LOCAL).toList())
                .hasSize(1);
    }

    @Test
    void theChatBoxIsAnsweredThereAloneAndUsesUpNoAnswerOfTheChannel() {
        List<String> posted = connect(/* backedUp= */ false);
        List<String> questions = List.of("!lw stats", "!lw top", "!lw help", "!lw treasure");

        questions.forEach(question -> type("ann", question).ticks(1));
        assertThat(said).hasSize(4);
        assertThat(posted).isEmpty();

        questions.forEach(
                question -> host.hear(new ChatLine(Viewer.Origin.CHANNEL.viewer("7", "Bob"), false, question)));
        ticks(1);
        assertThat(posted).hasSize(4);
    }

    @Override
    public void viewerSaid(String name, String text) {}

    @Override
    public void huntSaid(String text) {
        onSaid.accept(text);
        said.add(text);
    }

    @Override
    public void notice(String text) {
        said.add(text);
    }

    /** Returns what is posted from now on. */
    private List<String> connect(boolean backedUp) {
        List<String> posted = new ArrayList<>();
        host.postTo(new Chat() {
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
        });
        return posted;
    }

    private HuntHost hosting(TileMap map, StatsBook stats) {
        return new HuntHost(HidingGround.of(map), 1, stats, new BanList(null, () -> 0, this::notice), this);
    }

    private HuntHostTest type(String name, String text) {
        host.hear(ChatLine.local(name, text));
        return this;
    }

    private HuntHostTest ticks(int count) {
        IntStream.range(0, count).forEach(tick -> host.tick());
        return this;
    }
}
