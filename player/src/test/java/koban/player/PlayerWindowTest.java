package koban.player;

import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_N;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_U;
import static java.awt.event.KeyEvent.VK_UP;
import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.Timer;
import javax.swing.TransferHandler;
import koban.analysis.bots.BotKind;
import koban.analysis.generator.Difficulty;
import koban.board.art.AvatarLook;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.attempt.Racer;
import koban.player.effects.Motion;
import koban.player.game.GamePanel;
import koban.player.levels.Level;
import koban.player.levels.MapCode;
import koban.player.levels.Origin;
import koban.player.levels.ShippedMaps;
import koban.player.saves.Preferences;
import koban.player.saves.Profile;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerWindowTest extends GuiTestCase {
    @TempDir
    Path home;

    private FrameFixture window;
    private Profile profile;

    /** Frames are slow on the virtual screen, so only some tests have motion. */
    private Motion motion = Motion.NONE;

    @AfterEach
    void finishWriting() {
        closeWindow();
    }

    @Test
    void aSavedMapIsLostByRunningOutOfEnergy() throws Exception {
        open(save("short.yaml", draw("S.2..X").with(Settings.ENERGY, 3)));

        window.button("Right").requireText("1").click();
        press(VK_D);
        assertThat(window.textBox("Advice").text()).contains("last energy");
        assertThat(game().view().steps()).isEqualTo(1);
        press(VK_D);

        window.label("Outcome").requireText("Out of energy");
        window.button("Show the treasure").click();
        await("the verdict", () -> label("Best route").equals("No winning walk is known"));
        press(VK_ENTER);
        window.progressBar("Energy").requireValue(3);
    }

    @Test
    void theLiveHuntOffersEveryShippedMapWithTheTownFirst() throws Exception {
        open(null);

        window.button("Live hunt").click();

        await("the town's focus", () -> hasFocus("Lantern Harbour"));
        for (Level level : ShippedMaps.all()) {
            window.panel("Live hunt form").button(level.map().settings().name()).requireVisible();
        }
        window.button("Your own map…").requireVisible();
        assertEveryControlIsNamed();
        press(VK_ESCAPE);
        await("the library", () -> hasFocus("Miller's Meadow"));
    }

    @Test
    void theLibraryStartsTheCampaignFromTheKeyboardAndOffersContinue() throws Exception {
        List<Level> shipped = ShippedMaps.all();
        open(null);
        await(
                "the first card's focus",
                () -> hasFocus(shipped.get(0).map().settings().name()));
        window.toggleButton("Kappa").click();
        window.button(shipped.get(0).map().settings().name()).focus();
        assertEveryControlIsNamed();

        press(VK_RIGHT);
        await(
                "the second card's focus",
                () -> hasFocus(shipped.get(1).map().settings().name()));
        press(VK_ENTER);
        awaitGameOn(shipped.get(1).map().settings().name());
        assertEveryControlIsNamed();
        press(VK_RIGHT, VK_UP, VK_DOWN);
        Game left = game();
        press(VK_P, VK_L);
        await("Continue's focus", () -> hasFocus("Continue"));
        press(VK_ENTER);
        awaitGameOn(shipped.get(1).map().settings().name());

        assertThat(game()).isEqualTo(left);
        assertThat(profile.resume(profile.catchUp().games().get(0))
                        .orElseThrow()
                        .run()
                        .racers())
                .containsExactly(Racer.person(AvatarLook.KAPPA));

        press(VK_P, VK_L);
        await("Continue's focus", () -> hasFocus("Continue"));
        window.button(shipped.get(1).map().settings().name()).click();
        awaitGameOn(shipped.get(1).map().settings().name());
        assertThat(game()).isEqualTo(left);
        press(VK_P, VK_R);
        await("the question", () -> hasFocus("Continue it"));
        assertThat(game()).isEqualTo(left);
        press(VK_N);
        awaitGameOn(shipped.get(1).map().settings().name());
        assertThat(game().view().steps()).isZero();
        assertThat(profile.catchUp().games()).isEmpty();
    }

    @Test
    void itemsAndRyoCarryOverAndAMissingNextMapLosesNothing() throws Exception {
        motion = Motion.FULL;
        open(save("one.yaml", draw("SLX").with(Settings.NEXT, "two.yaml")));
        press(VK_RIGHT, VK_B, VK_RIGHT);
        PlayerView won = game().view();

        window.button("Next map").click();
        awaitNotice("two.yaml");
        window.label("Outcome").requireText("Treasure found!");
        Path two = save(
                "two.yaml",
                draw("S.X")
                        .withSettings(
                                settings -> settings.with(Settings.NAME, "Two").with(Settings.ENERGY, 7)));
        window.button("Next map").click();
        awaitGameOn("Two");

        assertThat(won.items()).hasSize(1).isEqualTo(game().view().items());
        assertThat(won.ryo()).isPositive().isEqualTo(game().view().ryo());
        assertThat(game().view().energy()).isEqualTo(7);
        closeWindow();
        open(two);
        assertThat(game().view().items()).isEqualTo(won.items());
        assertThat(profile.records().bestOn(Origin.of(home.resolve("one.yaml"))))
                .isPresent();

        press(VK_RIGHT);
        drop(home.resolve("one.yaml"));
        awaitGameOn("Test");
        press(VK_RIGHT, VK_RIGHT, VK_ENTER);
        await("the question about the game on Two", () -> hasFocus("Continue it"));
        press(VK_N);
        awaitGameOn("Two");
        assertThat(game().view().items()).isEqualTo(won.items());
        assertThat(game().view().ryo()).isEqualTo(won.ryo());
    }

    @Test
    void continueResumesInMidFightAfterTheMapHasGone() throws Exception {
        motion = Motion.FULL;
        Path file = save("lair.yaml", draw("SC.X"));
        open(file);
        press(VK_RIGHT, VK_F, VK_F, VK_G);
        Game fighting = game();
        closeWindow();
        Files.delete(file);

        open(null);
        window.button("Continue").click();
        awaitGameOn("Test");

        assertThat(fighting.view().isFighting()).isTrue();
        assertThat(game()).isEqualTo(fighting);
        window.button("Strike").click();
        assertThat(game()).isEqualTo(Engine.apply(fighting, new Action.Strike()).game());
    }

    @Test
    void aDoubleTapSpendsNobodyElsesTurnAndTheTallyGoesOnWithTheStarterInTurn() throws Exception {
        Path file = save("track.yaml", draw("S.X").with(Settings.ENERGY, 10));
        open(null);
        window.toggleButton("Race").click();
        onEventThread(() -> {
            ((JComboBox<?>) find("Seat 2")).setSelectedIndex(0);
            ((JTextField) find("Name in seat 2")).setText("<html>Left");
            return null;
        });
        drop(file);
        awaitGameOn("Test");

        press(VK_RIGHT, VK_RIGHT);
        assertThat(List.of(game().view(0).steps(), game().view(1).steps())).containsExactly(1, 0);
        press(VK_D, VK_D, VK_RIGHT);
        window.textBox("Note").requireText("Ninja 1, <html>Left 0. <html>Left starts the next race.");

        press(VK_ENTER);
        await("the next race", () -> !((GamePanel) find("Game")).game().isOver());
        press(VK_D, VK_RIGHT, VK_D);
        window.label("Outcome").requireText("<html>Left wins!");
        press(VK_L);
        await("the library", () -> find("Tally") != null);
        window.label("Tally").requireText("Ninja 1, <html>Left 1. Ninja starts the next race.");
    }

    @Test
    void twoPeopleAndABotRaceInTurnsAndSetNoRecord() throws Exception {
        Path file = save("track.yaml", draw("S+.X").with(Settings.ENERGY, 10));
        open(null);
        window.toggleButton("Race").click();
        onEventThread(() -> {
            ((JComboBox<?>) find("Seat 2")).setSelectedIndex(0);
            ((JComboBox<?>) find("Seat 3")).setSelectedIndex(1 + BotKind.EXPLORER.ordinal());
            return null;
        });
        drop(file);
        awaitGameOn("Test");

        for (int round = 1; round <= 2; round++) {
            press(VK_RIGHT, VK_D);
            await("the bot's step", () -> ((GamePanel) find("Game")).game().seat() == 0);
            assertThat(game().view(2).steps()).isEqualTo(round);
        }
        assertThat(List.of(game().view(0).energy(), game().view(1).energy())).containsExactly(13, 8);
        press(VK_RIGHT);

        window.label("Outcome").requireText("Ninja wins!");
        assertThat(onEventThread(() -> profile.records().best())).isEmpty();
    }

    @Test
    void practiceHasUndoAndSetsNoRecord() throws Exception {
        open(null);
        window.toggleButton("Practice").click();
        drop(save("field.yaml", draw("S-X")));
        awaitGameOn("Test");

        press(VK_RIGHT, VK_U);
        window.progressBar("Energy").requireValue(100);
        press(VK_RIGHT, VK_RIGHT);

        window.textBox("Note").requireText("Practice sets no records.");
        assertThat(onEventThread(() -> profile.records().best())).isEmpty();
    }

    @Test
    void anUnreadableFileIsToldWithItsPlaceAndTheGameStays() throws Exception {
        open(save("good.yaml", draw("S..X")));
        press(VK_RIGHT);
        Game before = game();

        drop(Files.writeString(home.resolve("bad.yaml"), "grid: ..\ndanger: 9\n"));
        awaitNotice("bad.yaml:2:9: ");
        drop(save("empty.yaml", draw("S..")));
        awaitNotice("no treasure");

        assertThat(game()).isSameAs(before);

        Files.writeString(home.resolve("good.yaml"), "grid: ..\ndanger: 9\n");
        press(VK_P, VK_L);
        await("the library", () -> hasFocus("Continue"));
        window.button("good.yaml").click();
        awaitGameOn("Test");
        awaitNotice("good.yaml:2:9: ");
        assertThat(game()).isEqualTo(before);
    }

    @Test
    void theClockStandsStillBehindTheFileChooser() throws Exception {
        open(save("timed.yaml", draw("S..X").with(Settings.TIMER, 1000)));
        press(VK_RIGHT);

        robot.pressKeyWhileRunning(VK_CONTROL, () -> press(VK_O));
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(60_000).using(robot);
        int covered = game().elapsed();
        // Swing fires its timers in order, so a running clock would have ticked before this one.
        AtomicBoolean tickOverdue = new AtomicBoolean();
        Timer overdue = new Timer(1100, tick -> tickOverdue.set(true));
        overdue.setRepeats(false);
        overdue.start();
        await("more than a second", tickOverdue::get);

        assertThat(game().elapsed()).isEqualTo(covered);
        chooser.cancel();
        await("the clock to go on", () -> ((GamePanel) find("Game")).game().elapsed() > covered);
    }

    @Test
    void aFriendsCodeGivesTheirGameAndAMistypedOneIsCaught() throws Exception {
        MapCode code = new MapCode(MapCode.Size.SMALL, Difficulty.EASY, 12);
        open(null);
        window.button("Random map").click();

        window.textBox("Code").setText("SE-0000C");
        window.button("Play").click();
        assertThat(window.textBox("Code fault").text()).startsWith("A code has 9 letters and digits");
        window.textBox("Code").setText(code.toString());
        window.button("Play").click();

        Level theirs = Origin.of(code).load();
        awaitGameOn(theirs.map().settings().name());
        assertThat(game()).isEqualTo(Engine.start(theirs.map(), 12));
    }

    @Test
    void aDamagedSaveIsToldAndSettingsAreKept() throws Exception {
        Files.writeString(home.resolve("saved-game.json"), "{");
        open(null);
        awaitNotice("saved-game.json is damaged");

        window.button("Settings").click();
        window.toggleButton("Quick").click();
        window.toggleButton("Off").click();
        closeWindow();

        Preferences kept = Profile.load(home, home, notice -> {}).preferences();
        assertThat(kept.motion()).isEqualTo(Motion.QUICK);
        assertThat(kept.sound()).isFalse();
    }

    private Path save(String name, TileMap map) throws IOException {
        return MapFile.write(home.resolve(name), map).path();
    }

    private void open(Path file) throws UnreadableMapException {
        PlayerStart start = new PlayerStart();
        profile = Profile.load(home, home, start::tell);
        profile.changePreferences(old -> old.withSwitches(old.sound(), motion, old.shading()));
        start.show(file == null ? null : Origin.of(file).load(), profile);
        window = WindowFinder.findFrame("Player").withTimeout(60_000).using(robot);
        if (file != null) {
            await("the game's focus", () -> hasFocus("Game"));
        }
    }

    private void closeWindow() {
        if (window != null) {
            GuiActionRunner.execute(() -> window.target().dispose());
            window = null;
            profile.close();
        }
    }

    private void drop(Path file) {
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return DataFlavor.javaFileListFlavor.equals(flavor);
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(file.toFile());
            }
        };
        JFrame frame = (JFrame) window.target();
        assertThat(onEventThread(
                        () -> frame.getTransferHandler().importData(new TransferHandler.TransferSupport(frame, files))))
                .isTrue();
    }

    private void press(int... keys) {
        robot.pressAndReleaseKeys(keys);
    }

    private Game game() {
        return onEventThread(() -> ((GamePanel) find("Game")).game());
    }

    private void awaitGameOn(String map) {
        await("a game on " + map, () -> hasFocus("Game") && label("Map name").equals(map));
    }

    private void awaitNotice(String words) {
        await(words, () -> ((JTextArea) find("Notice")).getText().contains(words));
    }

    private void assertEveryControlIsNamed() {
        Collection<Component> controls = robot.finder()
                .findAll(
                        window.target(),
                        part -> part instanceof AbstractButton && part.isShowing() && part.isFocusable());
        assertThat(onEventThread(() -> controls.stream()
                        .map(part -> part.getAccessibleContext().getAccessibleName())
                        .toList()))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(name).isNotBlank());
    }

    private String label(String name) {
        return ((JLabel) find(name)).getText();
    }

    private Component find(String name) {
        return robot.finder().findByName(window.target(), name, false);
    }

    private static boolean hasFocus(String name) {
        Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        return owner != null && name.equals(owner.getName());
    }
}
