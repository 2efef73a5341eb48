package koban.player;

import static koban.map.TestMaps.draw;
import static koban.player.attempt.Attempts.after;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import koban.analysis.generator.Difficulty;
import koban.board.art.AvatarLook;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.Racer;
import koban.player.game.GameHost.Ending;
import koban.player.levels.Level;
import koban.player.levels.MapCode;
import koban.player.levels.Origin;
import koban.player.library.Party;
import koban.player.parts.Choice;
import koban.player.saves.DailyStanding;
import koban.player.saves.Profile;
import koban.player.saves.Unfinished;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is recorded and offered on daily and random maps. */
class MadeMapsTest implements GameStarter.Screen, OpenLevel.Exits {
    private static final LocalDate DAY = LocalDate.of(2027, 3, 1);
    private static final Party SOLO = new Party(List.of(Racer.person(AvatarLook.NINJA)), false);
    private static final long SEED = -5;
    private static final String WIN = "RR";
    private static final String LOSS = "RLRL";
    private static final TileMap MAP = draw("S..")
            .edit(draft -> draft.place(new Pos(2, 0), new Feature.Mound()))
            .with(Settings.ENERGY, 4);

    @TempDir
    Path home;

    private Profile profile;
    private Unfinished shown;
    private MapCode asked;

    @BeforeEach
    void load() {
        profile = Profile.load(home, home, notice -> {});
    }

    @AfterEach
    void close() {
        profile.close();
    }

    @Test
    void winsOnDaysInARowMakeAStreakWhichAMissedDayEnds() {
        finish(Origin.daily(DAY.minusDays(3)), SOLO, WIN);
        finish(Origin.daily(DAY.minusDays(1)), SOLO, WIN);
        assertThat(today().summary()).isEqualTo("Keep up your streak of 1");

        Ending ending = finish(Origin.daily(DAY), SOLO, WIN);

        assertThat(ending.keepsake().orElseThrow().text().get())
                .matches("Koban daily map 2027-03-01\n★☆☆ [\\d,]+ points · streak of 2");
    }

    @Test
    void aWinAfterALossIsNotRecorded() {
        finish(Origin.daily(DAY.minusDays(1)), SOLO, WIN);
        finish(Origin.daily(DAY), SOLO, LOSS);

        Ending second = finish(Origin.daily(DAY), SOLO, WIN);

        assertThat(second.note()).contains("first go");
        assertThat(profile.records().bestOn(Origin.daily(DAY))).isEmpty();
        assertThat(today().streak()).isZero();
    }

    @Test
    void aGoThatWasBegunAndLeftIsTheFirstEvenAfterARestart() {
        step(Origin.daily(DAY), SOLO, "R");
        close();
        load();
        profile.catchUp();

        finish(Origin.daily(DAY), SOLO, WIN);

        assertThat(profile.records().bestOn(Origin.daily(DAY))).isEmpty();
    }

    @Test
    void practiceNeitherUsesUpNorGivesAwayTheDaysBurial() {
        finish(Origin.daily(DAY), new Party(SOLO.racers(), true), WIN);
        assertThat(shown.run().game().seed()).isNotEqualTo(SEED);

        finish(Origin.daily(DAY), SOLO, WIN);

        assertThat(shown.run().game().seed()).isEqualTo(SEED);
        assertThat(today().streak()).isOne();
    }

    @Test
    void aRandomMapEndsWithItsCodeAndAnotherLikeIt() {
        MapCode code = new MapCode(MapCode.Size.BIG, Difficulty.HARD, 9);

        Ending ending = finish(Origin.of(code), SOLO, LOSS);
        Choice.press(ending.choices(), KeyEvent.VK_ENTER);

        assertThat(ending.keepsake().orElseThrow().text().get()).isEqualTo(code.toString());
        assertThat(asked).isEqualTo(new MapCode(code.size(), code.difficulty(), asked.seed()));
    }

    @Test
    void aSavedGameOfAnOldCodeEndsWithoutOfferingThatCode() {
        Ending ending = finish(Origin.of(new MapCode(1, MapCode.Size.SMALL, Difficulty.EASY, 9)), SOLO, WIN);
        Choice.press(ending.choices(), KeyEvent.VK_ENTER);

        assertThat(ending.keepsake()).isEmpty();
        assertThat(asked.isCurrent()).isTrue();
    }

    private DailyStanding today() {
        return new DailyStanding(profile.records(), DAY);
    }

    private Attempt step(Origin origin, Party party, String moves) {
        Level level = new Level(origin, MAP, SEED);
        new GameStarter(profile, this).begin(new GameStarter.Arrival(level, party, Optional.empty()), null, false);
        Attempt run = after(shown.run(), moves);
        host().changed(run);
        return run;
    }

    private Ending finish(Origin origin, Party party, String moves) {
        Attempt run = step(origin, party, moves);
        return host().ended(run).orElseThrow();
    }

    private OpenLevel host() {
        return new OpenLevel(shown.level(), shown.slot(), profile, this);
    }

    @Override
    public void showGame(Unfinished game) {
        shown = game;
    }

    @Override
    public void playRandom(MapCode code, Party party) {
        asked = code;
    }

    @Override
    public void showForm(JComponent form) {}

    @Override
    public void leaveForm() {}

    @Override
    public void play(Level level, Party party, Loadout brought) {}

    @Override
    public void playNext(Origin next, Party party, Loadout brought) {}

    @Override
    public void startOver(Unfinished game) {}

    @Override
    public void showLibrary() {}

    @Override
    public void showSettings() {}
}
