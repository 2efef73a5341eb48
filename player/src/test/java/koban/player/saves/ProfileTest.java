package koban.player.saves;

import static koban.map.TestMaps.draw;
import static koban.player.attempt.Attempts.after;
import static koban.player.attempt.Attempts.solo;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import koban.analysis.bots.BotKind;
import koban.board.art.AvatarLook;
import koban.board.theme.Theme;
import koban.content.Item;
import koban.geometry.Pos;
import koban.player.attempt.Attempt;
import koban.player.attempt.Racer;
import koban.player.effects.Motion;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileTest {
    private static final List<String> FILES = List.of("player.json", "records.json", "saved-game.json");
    private static final Origin FIRST = new Origin(Origin.Kind.SHIPPED, "01-first.yaml");
    private static final Origin SECOND = new Origin(Origin.Kind.SHIPPED, "02-second.yaml");

    private final List<String> told = new CopyOnWriteArrayList<>();

    @TempDir
    Path home;

    @Test
    void filesOfVersion1StillLoad() throws IOException {
        copyFixtures();

        Profile profile = load();

        assertThat(told).isEmpty();
        assertThat(profile.preferences())
                .isEqualTo(new Preferences(
                        Theme.DARK, 125, false, Motion.QUICK, false, AvatarLook.KAPPA, List.of("/maps/cave.yaml")));
        assertThat(profile.records().bestOn(FIRST)).contains(new Records.Best(1234, 2));
        assertThat(profile.records().loadoutFor(SECOND).items()).map(Item::id).containsExactly("whetstone");
        Attempt run = profile.unfinished().orElseThrow().run();
        assertThat(run.view().isFighting()).isTrue();
        assertThat(run.racers())
                .containsExactly(Racer.person(AvatarLook.NINJA), new Racer(AvatarLook.FOX, BotKind.EXPLORER));
        assertThat(run.marks()).containsExactly(new Attempt.Mark(0, new Pos(3, 0)));
    }

    @Test
    void damagedFilesAreSetAsideAndThePlayerStartsAfresh() throws IOException {
        for (String file : FILES) {
            Files.writeString(home.resolve(file), "{\"version\": 1, \"data\": {\"the");
        }

        Profile profile = load();

        assertThat(told).hasSize(3).allMatch(notice -> notice.contains("is damaged. It is kept as"));
        assertThat(home.toFile().list()).hasSize(3).doesNotContainAnyElementsOf(FILES);
        assertThat(profile.preferences()).isEqualTo(Preferences.DEFAULT);
    }

    @Test
    void newerFilesAreSetAside() throws IOException {
        for (String file : FILES) {
            Files.writeString(home.resolve(file), "{\"version\": 2, \"data\": {}}");
        }

        assertThat(load().unfinished()).isEmpty();
        assertThat(told).hasSize(3).allMatch(notice -> notice.contains("a newer Koban"));
    }

    @Test
    void wellFormedFilesThatMakeNoSenseAreSetAsideToo() throws IOException {
        copyFixtures();
        spoil("player.json", "125", "-3");
        spoil("records.json", "whetstone", "no-such-item");
        spoil("saved-game.json", "grid:", "gird:");

        assertThat(load().unfinished()).isEmpty();
        assertThat(told).hasSize(3).allMatch(notice -> notice.contains("is damaged"));
    }

    @Test
    void numbersThatNoGameLeadsToAreDamage() throws IOException {
        copyFixtures();
        spoil("records.json", "1234", "-1234");
        spoil("saved-game.json", "96", "9600");

        assertThat(load().unfinished()).isEmpty();
        assertThat(told).hasSize(2).allMatch(notice -> notice.contains("is damaged"));
    }

    @Test
    void aFolderThatCannotBeWrittenIsToldOnceAndPlayGoesOn() throws Exception {
        Path blocked = Files.createFile(home.resolve("a file"));
        Profile profile = Profile.load(blocked, blocked, told::add);

        for (String moves : List.of("R", "RR", "RRR")) {
            Attempt run = after(solo(draw("S...X"), 1), moves);
            profile.keep(Optional.of(new Unfinished(new Level(FIRST, run.game().map(), null), run)));
        }
        profile.close();

        assertThat(told).singleElement().asString().startsWith("Your game could not be saved");
        assertThat(profile.unfinished().orElseThrow().run().view().steps()).isEqualTo(3);
    }

    @Test
    void twoWindowsKeepEachOthersRecordsAndOnlyTheBest() {
        Profile one = load();
        Profile other = load();

        one.changeRecords(old -> old.withWin(FIRST, 900, 3));
        one.close();
        other.changeRecords(old -> old.withWin(SECOND, 600, 1).withWin(FIRST, 700, 2));
        other.close();

        assertThat(load().records().bestOn(FIRST)).contains(new Records.Best(900, 3));
        assertThat(load().records().bestOn(SECOND)).contains(new Records.Best(600, 1));
    }

    private Profile load() {
        return Profile.load(home, home, told::add);
    }

    private void copyFixtures() throws IOException {
        for (String file : FILES) {
            try (InputStream in = ProfileTest.class.getResourceAsStream("v1/" + file)) {
                Files.copy(in, home.resolve(file));
            }
        }
    }

    private void spoil(String file, String good, String bad) throws IOException {
        Files.writeString(
                home.resolve(file), Files.readString(home.resolve(file)).replace(good, bad));
    }
}
