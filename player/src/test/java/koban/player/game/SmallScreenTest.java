package koban.player.game;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import koban.board.theme.Theme;
import koban.content.Item;
import koban.content.Items;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.effects.Motion;
import koban.rules.gear.Loadout;
import koban.testing.Clipping;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallScreenTest extends GuiTestCase {
    @AfterEach
    void restoreTheSize() {
        GuiActionRunner.execute(() -> Theme.setSize(100));
    }

    @ParameterizedTest(name = "at {0}% with {1} scrolls")
    @CsvSource({"100, 6", "150, 2", "150, 6"})
    void everySceneCanBeReadWholeOnASmallScreen(int size, int scrolls) {
        show(size, 720, draw("SLC.X"), Items.ofKind(Item.Kind.SCROLL).subList(0, scrolls));

        for (int key : List.of(KeyEvent.VK_RIGHT, KeyEvent.VK_R, KeyEvent.VK_RIGHT, KeyEvent.VK_F, KeyEvent.VK_P)) {
            robot.pressAndReleaseKey(key);

            assertThat(onEventThread(() -> Clipping.in(robot.finder().findByName("Scene"))))
                    .isEmpty();
            assertThat(robot.finder().findByName("Scene picture").getHeight()).isGreaterThan(150);
        }
    }

    @Test
    void aLongTextAndTheWaysOnAfterAWinStayInSightAtTheLargestSize() {
        String description = "The miller buried his savings somewhere beyond the old mill. ".repeat(2);
        show(150, 720, draw("S.X").with(Settings.DESCRIPTION, description).with(Settings.TIMER, 900), List.of());

        await("the whole advice", () -> isWhollyInSight("Advice"));
        robot.pressAndReleaseKeys(KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT);

        await(
                "the best route",
                () -> robot.finder().findByName("Best route", false).isVisible());
        assertThat(onEventThread(() -> isWhollyInSight("Rewatch"))).isTrue();
        robot.pressAndReleaseKey(KeyEvent.VK_PAGE_DOWN);
        assertThat(onEventThread(() -> isWhollyInSight("Best route"))).isTrue();
    }

    @Test
    void aSceneThatCoversTheAdviceMakesWayForAWarning() {
        show(150, 560, draw("SC.X"), List.of());
        robot.pressAndReleaseKey(KeyEvent.VK_RIGHT);
        Component stage = robot.finder().findByName("Scene").getParent();
        assertThat(stage.isShowing()).isTrue();
        assertThat(stage.getHeight()).isEqualTo(stage.getParent().getHeight());

        robot.pressAndReleaseKey(KeyEvent.VK_UP);

        assertThat(stage.isShowing()).isFalse();
    }

    @Test
    void thePageKeysScrollThePackAndThePause() {
        show(150, 560, draw("S.X"), Items.ofKind(Item.Kind.SCROLL));

        for (int menu : List.of(KeyEvent.VK_I, KeyEvent.VK_P)) {
            robot.pressAndReleaseKeys(menu, KeyEvent.VK_PAGE_DOWN);
            JScrollBar bar = robot.finder()
                    .findByName("Scene picture", JScrollPane.class)
                    .getVerticalScrollBar();
            assertThat(onEventThread(bar::getValue)).isPositive();

            robot.pressAndReleaseKey(KeyEvent.VK_PAGE_UP);
            assertThat(onEventThread(bar::getValue)).isZero();
            robot.pressAndReleaseKey(menu);
        }
    }

    private boolean isWhollyInSight(String name) {
        JComponent part = robot.finder().findByName(name, JComponent.class, true);
        return part.getVisibleRect().height >= part.getPreferredSize().height;
    }

    private void show(int size, int height, TileMap map, List<Item> items) {
        GamePanel panel = onEventThread(() -> {
            Theme.LIGHT.install();
            Theme.setSize(size);
            GamePanel game = GamePanel.playtest(map, 1, new Loadout(items, 0, 0, 0));
            game.setOptions(new GameOptions(false, Motion.NONE, false));
            new JFrame().add(game);
            return game;
        });
        new FrameFixture(robot, (JFrame) panel.getTopLevelAncestor()).show(new Dimension(1280, height));
        await("the focus", panel::isFocusOwner);
    }
}
