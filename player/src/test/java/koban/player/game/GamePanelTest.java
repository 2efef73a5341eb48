package koban.player.game;

import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_U;
import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import koban.board.Camera;
import koban.board.theme.Theme;
import koban.geometry.Pos;
import koban.map.Odds;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.Attempts;
import koban.player.effects.Motion;
import koban.player.hud.LuckStrip;
import koban.player.playfield.Playfield;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.action.ActionText;
import koban.rules.gear.Loadout;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;

class GamePanelTest extends GuiTestCase {
    private static final GameOptions STILL = new GameOptions(false, Motion.NONE, false);

    private GamePanel panel;
    private FrameFixture window;

    @Test
    void aLockedChestAndAWholeHuntArePlayedInScenes() {
        show(draw("SLCC.X").with(Settings.ODDS, new Odds(0, 0, 100, 25, 25)));

        press(VK_RIGHT);
        requireScene("A locked chest");
        press(VK_R);
        window.button("Take card 2").click();
        press(VK_RIGHT);
        requireScene("A hunter chest");
        press(VK_F);
        while (view().isFighting()) {
            press(VK_F);
        }
        press(VK_ENTER);
        requireScene("A locked chest");
        press(VK_RIGHT, VK_R);
        requireScene("The die is cast");
        press(VK_SPACE);
        requireScene("The map is whole!");
        press(VK_RIGHT, VK_RIGHT);

        window.label("Outcome").requireText("Treasure found!");
        assertThat(view().items()).hasSize(2);
        await(
                "the best route",
                () -> ((JLabel) robot.finder().findByName("Best route"))
                        .getText()
                        .contains("95 to spare"));
    }

    @Test
    void ryoKeepTheirRowWhereNothingIsForSale() {
        show(draw("S.X").with(Settings.EXCHANGE, 0));
        JLabel ryo = window.label("Ryo").target();

        assertThat(onEventThread(() -> 2 * ryo.getWidth() - ryo.getParent().getWidth()))
                .isPositive();
    }

    @Test
    void aMapThatSellsNoEnergyDoesNotOfferAny() {
        show(draw("S.X").with(Settings.ENERGY_FOR_SALE, 0));

        assertThat(List.of("Buy", "For sale"))
                .noneMatch(name -> robot.finder().findByName(name, false).isVisible());
    }

    @Test
    void aChoiceThatCannotBePaidForKeepsItsPictureAndKeyAndSaysWhatItNeeds() {
        show(draw("SL.X").with(Settings.CHAKRA, 5));

        press(VK_RIGHT);

        Component[] parts = window.button("Reveal").requireDisabled().target().getComponents();
        List<JLabel> labels = Stream.of(parts).map(JLabel.class::cast).toList();
        assertThat(labels).map(JLabel::getText).contains("Needs 22 chakra");
        assertThat(labels).filteredOn(label -> label.getDisabledIcon() != null).hasSize(2);
    }

    @Test
    void aChestStaysInViewWhereNoStepCanBePaidFor() {
        show(draw("SL.X").with(Settings.ENERGY, 1));

        press(VK_RIGHT, VK_RIGHT, KeyEvent.VK_Q);

        requireScene("A locked chest");
        window.button("Leave it").requireDisabled();
    }

    @Test
    void pointingPreviewsTheCheapestWayAndAClickWalksUntilASurprise() {
        TileMap map = draw("S9..X", "..-..").with(Settings.WARMTH, List.of());
        show(map);
        Component board = window.panel("Board").target();
        Point2D tile = onEventThread(() -> Camera.fitting(map.area(), board).center(3, 1));
        Point point = new Point((int) tile.getX(), (int) tile.getY());

        robot.moveMouse(board, point);
        await(
                "the preview",
                () -> ((JLabel) robot.finder().findByName("Pointed at"))
                        .getText()
                        .equals("Path: 4 steps, 4 energy"));
        robot.click(board, point);

        await("the trap", () -> panel.game().view().steps() == 3);
        press(VK_LEFT);
        assertThat(onEventThread(panel::trail))
                .containsExactly(new Pos(0, 0), new Pos(0, 1), new Pos(1, 1), new Pos(2, 1), new Pos(1, 1));
    }

    @Test
    void theKeyboardPointsAndWalksToo() {
        show(draw("S...", "...X").with(Settings.WARMTH, List.of()));

        // The keyboard starts from the avatar, wherever the mouse rests.
        robot.moveMouse(window.panel("Board").target());
        await(
                "the mouse's preview",
                () -> !((JLabel) robot.finder().findByName("Pointed at"))
                        .getText()
                        .isEmpty());
        robot.pressKeyWhileRunning(KeyEvent.VK_SHIFT, () -> press(VK_RIGHT, VK_RIGHT));
        assertThat(view().steps()).isZero();
        press(VK_ENTER);

        await("the walk", () -> panel.game().view().at().equals(new Pos(2, 0)));
    }

    @Test
    void aPlaytestIsWatchedSteppedBackAndRestarted() {
        show(draw("S..X"));
        Iterator<Action> route = ActionText.parse("RR").iterator();

        GuiActionRunner.execute(
                () -> panel.watch(view -> route.hasNext() ? Optional.of(route.next()) : Optional.empty()));
        await("the route", () -> panel.game().view().steps() == 2);
        press(VK_U);
        assertThat(view().at()).isEqualTo(new Pos(1, 0));
        GuiActionRunner.execute(() -> panel.restart(99));

        assertThat(onEventThread(() -> panel.game().seed())).isEqualTo(99);
        assertThat(view().steps()).isZero();
    }

    @Test
    void amongMoundsAHintIsGivenALossIsLookedBackOnAndAgainBuriesAnew() {
        show(draw("oS..o").with(Settings.WARMTH, List.of()).with(Settings.ENERGY, 5));
        GuiActionRunner.execute(() -> panel.bury(new Pos(0, 0)));

        press(KeyEvent.VK_T);
        awaitAdvice("go left. It is sure");
        press(VK_RIGHT, VK_RIGHT, VK_RIGHT, VK_LEFT, VK_LEFT, VK_LEFT);
        await(
                "the strip",
                () -> !robot.finder()
                        .findAll(panel, LuckStrip.class::isInstance)
                        .isEmpty());
        robot.click(window.panel("Luck strip").target(), new Point(40, 36));
        awaitAdvice("To go left would have kept it sure");

        press(VK_ENTER);
        assertThat(onEventThread(() -> panel.game().treasure())).isEqualTo(new Pos(0, 0));
        GuiActionRunner.execute(() -> panel.bury(null));
        press(KeyEvent.VK_P, VK_R);
        assertThat(onEventThread(() -> panel.game().seed())).isNotEqualTo(1);
    }

    @Test
    void aLossDoesNotGiveAFixedTreasureAwayUntilAsked() {
        int[] one = picture(draw("S.C.+..", "..R..-X").with(Settings.ENERGY, 1), false);

        assertThat(picture(draw("S.L-..X", "..R.<..").with(Settings.ENERGY, 1), false))
                .isEqualTo(one);
        show(draw("S..X").with(Settings.ENERGY, 1));
        Component board = robot.finder().findByType(Playfield.class);
        int height = onEventThread(board::getHeight);
        press(VK_RIGHT, VK_RIGHT, KeyEvent.VK_X);
        awaitAdvice("Here is the whole map");
        assertThat(onEventThread(board::getHeight))
                .as("the board keeps its room")
                .isEqualTo(height);
    }

    @Test
    void whatThePlayerHasNotLearntDoesNotChangeThePicture() {
        int[] one = picture(draw("S.C.+..", "..R..-X"), false);

        assertThat(picture(draw("S.L-..X", "..R.<.."), false)).isEqualTo(one);
        assertThat(picture(draw("S.C.+..", "..R..-X"), true)).isNotEqualTo(one);
    }

    private int[] picture(TileMap map, boolean hiddenShown) {
        return onEventThread(() -> {
            Theme.LIGHT.install();
            Attempt run = Attempts.after(Attempts.solo(map.with(Settings.WARMTH, List.of(1, 2, 3)), 1), "R");
            GamePanel game = new GamePanel(run, STILL, new GameHost() {});
            game.showHidden(hiddenShown);
            JFrame frame = new JFrame();
            frame.add(game).setPreferredSize(new Dimension(900, 600));
            frame.pack();
            BufferedImage image = new BufferedImage(900, 600, BufferedImage.TYPE_INT_RGB);
            game.paint(image.createGraphics());
            frame.dispose();
            return image.getRGB(0, 0, 900, 600, null, 0, 900);
        });
    }

    private void show(TileMap map) {
        window = new FrameFixture(robot, onEventThread(() -> {
            Theme.LIGHT.install();
            panel = GamePanel.playtest(map, 1, Loadout.FRESH);
            panel.setOptions(STILL);
            JFrame frame = new JFrame();
            frame.add(panel);
            return frame;
        }));
        window.show(new Dimension(1000, 700));
        await("the focus", panel::isFocusOwner);
    }

    private void awaitAdvice(String words) {
        await(
                words,
                () -> ((JTextArea) robot.finder().findByName("Advice"))
                        .getText()
                        .contains(words));
    }

    private void requireScene(String title) {
        window.label("Scene title").requireText(title);
    }

    private void press(int... keys) {
        robot.pressAndReleaseKeys(keys);
    }

    private PlayerView view() {
        return onEventThread(() -> panel.game().view());
    }
}
