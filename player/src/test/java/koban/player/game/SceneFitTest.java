package koban.player.game;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JFrame;
import koban.board.theme.Theme;
import koban.content.Item;
import koban.content.Items;
import koban.player.effects.Motion;
import koban.rules.gear.Loadout;
import koban.testing.Clipping;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneFitTest extends GuiTestCase {
    @AfterEach
    void restoreTheSize() {
        GuiActionRunner.execute(() -> Theme.setSize(100));
    }

    @ParameterizedTest(name = "at {0}% with {1} scrolls")
    @CsvSource({"100, 6", "150, 2", "150, 6"})
    void everySceneCanBeReadWholeOnASmallScreen(int size, int scrolls) {
        List<Item> items = Items.ofKind(Item.Kind.SCROLL).subList(0, scrolls);
        GamePanel panel = onEventThread(() -> {
            Theme.LIGHT.install();
            Theme.setSize(size);
            GamePanel game = GamePanel.playtest(draw("SLC.X"), 1, new Loadout(items, 0, 0, 0));
            game.setOptions(new GameOptions(false, Motion.NONE, false));
            new JFrame().add(game);
            return game;
        });
        FrameFixture window = new FrameFixture(robot, (JFrame) panel.getTopLevelAncestor());
        window.show(new Dimension(1280, 720));
        await("the focus", panel::isFocusOwner);

        for (int key : List.of(KeyEvent.VK_RIGHT, KeyEvent.VK_R, KeyEvent.VK_RIGHT, KeyEvent.VK_F, KeyEvent.VK_P)) {
            robot.pressAndReleaseKey(key);

            assertThat(onEventThread(() -> Clipping.in(robot.finder().findByName("Scene"))))
                    .isEmpty();
            assertThat(robot.finder().findByName("Scene picture").getHeight()).isGreaterThan(150);
        }
    }
}
