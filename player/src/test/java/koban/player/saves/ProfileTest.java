package koban.player.saves;

import static koban.map.TestMaps.draw;
import static koban.player.attempt.Attempts.after;
import static koban.player.attempt.Attempts.solo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import koban.analysis.bots.BotKind;
import koban.board.art.AvatarLook;
import koban.board.theme.Theme;
import koban.content.Item;
import koban.format.MapFile;
import koban.geometry.Pos;
import koban.player.attempt.Attempt;
import koban.player.attempt.Company;
import koban.player.attempt.Racer;
import koban.player.attempt.StepKeys;
import koban.player.effects.Motion;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import koban.rules.GameSnapshot.Carried;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileTest {
    private static final List<String> FILES = List.of("player.json", "records.json", "saved-game.json");
    private static final Origin FIRST = new Origin(Origin.Kind.SHIPPED, "01-first.yaml");
    private static final Origin SECOND = new Origin(Origin.Kind.SHIPPED, "02-second.yaml");

    private final List<String> told = new CopyOnWriteArrayList<>();

    private final List<Profile> opened = new ArrayList<>();

    @TempDir
    Path home;

    @Test
    void filesOfVersion1StillLoad() throws IOException {
        copyFixtures();

        Profile profile = load();

        assertThat(told).isEmpty();
        assertThat(profile.preferences())
                .isEqualTo(new Preferences(
                        Theme.DARK,
                        125,
                        false,
                        Motion.QUICK,
                        false,
                        AvatarLook.KAPPA,
                        List.of("/maps/cave.yaml"),
                        Company.usual(AvatarLook.KAPPA)));
        assertThat(profile.records().bestOn(FIRST)).contains(new Records.Best(1234, 2));
        assertThat(profile.records().loadoutFor(SECOND).orElseThrow().items())
                .map(Item::id)
                .containsExactly("whetstone");
        Attempt run = latest(profile);
        assertThat(run.view().isFighting()).isTrue();
        assertThat(run.racers())
                .containsExactly(Racer.person(AvatarLook.NINJA), new Racer(AvatarLook.FOX, BotKind.EXPLORER));
        assertThat(run.marks()).containsExactly(new Attempt.Mark(0, new Pos(3, 0)));
    }

    @Test
    void whatWasPlayedWithVersion1OpensWholeAndFollowsItsFolder() throws Exception {
        copyPlayed("v1-played", "records.json", "saved-game.json", "one.yaml", "two.yaml");
        load().close();
        assertThat(home.resolve("saved-game.json")).doesNotExist();

        Files.move(home.resolve("maps"), home.resolve("moved"));

        assertPlayedProgressIsIn("moved");
    }

    @Test
    void filesOfVersion2StillLoad() throws Exception {
        copyPlayed("v1-played", "one.yaml", "two.yaml");
        copyPlayed("v2", "records.json", "saved-games/game.json");

        assertPlayedProgressIsIn("maps");
    }

    @Test
    void settingsOfVersion2KeepTheRacersAndTheirTally() throws Exception {
        copyPlayed("v2", "player.json");

        assertThat(load().preferences().company().racers())
                .containsExactly(
                        new Racer(AvatarLook.FOX, null, "Left", StepKeys.WASD, 2),
                        new Racer(AvatarLook.NINJA, BotKind.SAGE, "", StepKeys.ARROWS, 1));
    }

    @Test
    void peopleInARaceOfVersion1GetKeysOfTheirOwn() throws IOException {
        copyFixtures();
        Path game = home.resolve("saved-game.json");
        Files.writeString(game, Files.readString(game).replace("\"EXPLORER\"", "null"));

        assertThat(latest(load()).keysInUse()).containsExactly(StepKeys.ARROWS, StepKeys.WASD);
    }

    @Test
    void anEditedMapKeepsItsRecordsAndACopyHasItsOwn() throws Exception {
        Path file = MapFile.write(home.resolve("a.yaml"), draw("S.X")).path();
        Origin copy = Origin.of(Files.copy(file, home.resolve("copy.yaml")));
        Profile profile = load();
        profile.arriveAt(Origin.of(file).load());
        profile.changeRecords(old -> old.withWin(Origin.of(file), 900, 3));

        MapFile.write(file, draw("S..X"));
        profile.arriveAt(copy.load());
        profile.arriveAt(Origin.of(file).load());
        Origin roundabout =
                new Origin(Origin.Kind.FILE, home.resolve(".").resolve("a.yaml").toString());
        profile.arriveAt(roundabout.load());

        assertThat(profile.records().bestOn(copy)).isEmpty();
        assertThat(profile.records().bestOn(Origin.of(file))).contains(new Records.Best(900, 3));
        assertThat(profile.records().bestOn(roundabout)).contains(new Records.Best(900, 3));
    }

    @Test
    void aReplayKeepsTheBestOfEachThingAndPilesNothingUp() {
        Records records = Records.NONE
                .withLoadout(SECOND, loot(500, 9, "whetstone"))
                .withLoadout(SECOND, loot(0, 2, "whetstone", "thunder-scroll", "whetstone"))
                .withLoadout(SECOND, loot(10, 30, "thunder-scroll"));

        assertThat(records.loadoutFor(SECOND)).contains(loot(500, 2, "whetstone", "thunder-scroll", "whetstone"));
    }

    @Test
    void eachMapKeepsAGameForEachMode() {
        Profile profile = load();
        Attempt run = walked("R");
        profile.newSlot().keep(level(FIRST), run);
        profile.newSlot()
                .keep(level(FIRST), new Attempt(run.history(), run.racers(), !run.practice(), Set.of(), false));
        Profile.Slot ended = profile.newSlot();
        ended.keep(level(SECOND), run);
        profile.newSlot().keep(level(Origin.daily(LocalDate.EPOCH)), run);
        profile.catchUp();
        ended.empty();
        profile.close();

        Progress progress = load().catchUp();

        assertThat(progress.games()).hasSize(3);
        assertThat(progress.on(FIRST, PlayMode.SOLO)).isPresent();
        assertThat(progress.on(FIRST, PlayMode.PRACTICE)).isPresent();
        assertThat(progress.withoutCard()).map(KeptGame::origin).containsExactly(Origin.daily(LocalDate.EPOCH));
    }

    @Test
    void theOldestGamesGoPastTheBoundButNeverAShippedMaps() {
        Profile profile = load();
        profile.newSlot().keep(level(FIRST), walked("R"));
        for (int day = 0; day <= GameFolder.MOST_GAMES; day++) {
            profile.newSlot().keep(level(Origin.daily(LocalDate.ofEpochDay(day))), walked("R"));
        }

        assertThat(profile.catchUp().games())
                .map(KeptGame::origin)
                .contains(FIRST, Origin.daily(LocalDate.ofEpochDay(1)))
                .doesNotContain(Origin.daily(LocalDate.EPOCH));
        assertThat(home.resolve("saved-games").toFile().list()).hasSize(GameFolder.MOST_GAMES + 1);
    }

    @Test
    void twoWindowsThatGoOnFromOneGameKeepBoth() {
        Profile one = load();
        Profile.Slot mine = one.newSlot();
        mine.keep(level(FIRST), walked("R"));
        one.catchUp();
        Profile other = load();
        Profile.Slot theirs =
                other.resume(other.catchUp().games().get(0)).orElseThrow().slot();

        mine.keep(level(FIRST), walked("RRR"));
        one.close();
        theirs.keep(level(FIRST), walked("RR"));
        other.close();

        assertThat(load().catchUp().games()).map(game -> game.mover().steps()).containsExactlyInAnyOrder(2, 3);
    }

    @Test
    void twoWindowsKeepEachOthersSettings() {
        Profile one = load();
        Profile other = load();

        one.changePreferences(old -> old.withLook(Theme.DARK, 110));
        one.close();
        other.changePreferences(old -> old.withAvatar(AvatarLook.FOX));
        other.close();

        assertThat(load().preferences())
                .isEqualTo(Preferences.DEFAULT.withLook(Theme.DARK, 110).withAvatar(AvatarLook.FOX));
    }

    @Test
    void aGameFoundDamagedWhenContinuedIsSetAside() throws IOException {
        copyPlayed("v2", "saved-games/game.json");
        spoil("saved-games/game.json", "grid:", "gird:");
        Profile profile = load();

        assertThat(profile.resume(profile.catchUp().games().get(0))).isEmpty();
        assertThat(told).singleElement().asString().endsWith("It is kept as game.json.damaged.");
        assertThat(profile.catchUp().games()).isEmpty();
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
            Files.writeString(home.resolve(file), "{\"version\": 3, \"data\": {}}");
        }

        assertThat(load().catchUp().games()).isEmpty();
        assertThat(told).hasSize(3).allMatch(notice -> notice.contains("a newer Koban"));
    }

    @Test
    void wellFormedFilesThatMakeNoSenseAreSetAsideToo() throws IOException {
        copyFixtures();
        spoil("player.json", "125", "-3");
        spoil("records.json", "whetstone", "no-such-item");
        spoil("saved-game.json", "grid:", "gird:");

        assertThat(load().catchUp().games()).isEmpty();
        assertThat(told).hasSize(3).allMatch(notice -> notice.contains("is damaged"));
    }

    @Test
    void numbersThatNoGameLeadsToAreDamage() throws IOException {
        copyFixtures();
        spoil("records.json", "1234", "-1234");
        spoil("saved-game.json", "96", "9600");

        assertThat(load().catchUp().games()).isEmpty();
        assertThat(told).hasSize(2).allMatch(notice -> notice.contains("is damaged"));
    }

    @Test
    void aFolderThatCannotBeWrittenIsToldOnceAndPlayGoesOn() throws Exception {
        Path blocked = Files.createFile(home.resolve("a file"));
        Profile profile = Profile.load(blocked, blocked, told::add);

        Profile.Slot slot = profile.newSlot();
        for (String moves : List.of("R", "RR", "RRR")) {
            Attempt run = after(solo(draw("S...X"), 1), moves);
            slot.keep(new Level(FIRST, run.game().map(), null), run);
        }

        assertThat(latest(profile).view().steps()).isEqualTo(3);
        assertThat(told).singleElement().asString().startsWith("Your game could not be saved");
        Files.delete(blocked);
        profile.close();
        assertThat(latest(Profile.load(blocked, blocked, told::add)).view().steps())
                .isEqualTo(3);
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
        Profile profile = Profile.load(home, home, told::add);
        opened.add(profile);
        profile.catchUp();
        return profile;
    }

    @AfterEach
    void finishWriting() {
        opened.forEach(Profile::close);
    }

    private static Attempt latest(Profile profile) {
        return profile.resume(profile.catchUp().games().get(0)).orElseThrow().run();
    }

    private static Level level(Origin origin) {
        return new Level(origin, draw("S....X"), null);
    }

    private static Attempt walked(String moves) {
        return after(solo(draw("S....X"), 1), moves);
    }

    private static Loadout loot(long ryo, int missingHp, String... items) {
        return new Carried(List.of(items), null, ryo, missingHp, 0).toLoadout();
    }

    /** The fixtures were played on maps in /tmp/maps. */
    private void copyPlayed(String from, String... files) throws IOException {
        for (String file : files) {
            try (InputStream in = ProfileTest.class.getResourceAsStream(from + "/" + file)) {
                Path copy = home.resolve(file.endsWith(".yaml") ? "maps/" + file : file);
                String maps = (home.resolve("maps") + File.separator).replace("\\", "\\\\");
                Files.createDirectories(copy.getParent());
                Files.writeString(
                        copy, new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("/tmp/maps/", maps));
            }
        }
    }

    private void assertPlayedProgressIsIn(String folder) throws Exception {
        Level one = Origin.of(home.resolve(folder + "/one.yaml")).load();
        Level two = one.next().orElseThrow().load();
        Profile profile = load();
        profile.arriveAt(one);

        assertThat(profile.records().bestOn(one.origin())).contains(new Records.Best(1626, 3));
        assertThat(profile.records().loadoutFor(two.origin())).contains(loot(53, 0, "thunder-scroll"));
        assertThat(profile.catchUp().games())
                .map(KeptGame::origin, KeptGame::title)
                .containsExactly(tuple(two.origin(), "Two"));
        Attempt run = latest(profile);
        assertThat(run.game().map()).isEqualTo(two.map());
        assertThat(run.view().isFighting()).isTrue();
        assertThat(run.view().hp()).isEqualTo(91);
        assertThat(run.history().actions()).hasSize(4);
        assertThat(told).isEmpty();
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
