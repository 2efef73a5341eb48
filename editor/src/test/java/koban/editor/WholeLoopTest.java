package koban.editor;

import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_4;
import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_V;
import static java.awt.event.KeyEvent.VK_Z;
import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.function.Predicate;
import koban.editor.document.EditState;
import koban.editor.workbench.Menu;
import koban.format.MapFile;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.game.GamePanel;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.chest.Offer;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.Test;

class WholeLoopTest extends EditorTestCase {
    @Test
    void aMapIsDrawnPlaytestedThroughChestsAndHuntAndSaved() throws Exception {
        start();
        assertThat(map().settings().name()).isEqualTo("Heron Lake");
        window.button("New…").click();
        DialogFixture dialog = dialog("New map");
        dialog.textBox("Name").setText("First Try");
        dialog.textBox("Width").setText("7");
        dialog.textBox("Height").setText("3");
        dialog.button("confirm").click();
        drawRoadWithChests();
        window.tabbedPane("side").selectTab("Map");
        window.textBox("Energy").deleteText().enterText("25");
        window.textBox("Trap").setText("0");
        window.textBox("Piece").setText("100");
        TileMap drawn = map();
        assertThat(drawn.withSettings(unused -> Settings.named("Test")))
                .isEqualTo(draw("TTTTTTT", "SL.C.CX", "~~~~~~~"));

        window.button("Playtest").click();
        window.textBox("Seed").setText("1").pressAndReleaseKeys(VK_ENTER);
        GamePanel game = game();
        play(game, VK_RIGHT, view -> view.offer() instanceof Offer.Locked);
        play(game, VK_B, view -> view.items().size() == 1);
        walkTo(game, 3);
        play(game, VK_R, view -> view.hunt().collected() == 1);
        walkTo(game, 5);
        play(game, VK_R, view -> new Pos(6, 1).equals(view.treasure()));
        play(game, VK_RIGHT, view -> view.status() == Status.WON);
        press(VK_ESCAPE);

        window.button("Save").click();
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(60_000).using(robot);
        chooser.fileNameTextBox()
                .requireText("first-try.yaml")
                .setText(folder.resolve("first").toString());
        chooser.approve();
        await("the save", () -> !bench.document().isModified());
        assertThat(MapFile.read(folder.resolve("first.yaml")).map()).isEqualTo(drawn);
        assertThat(drawn.settings().energy()).isEqualTo(25);
        window.requireTitle("first.yaml – Koban");
    }

    @Test
    void aPlaytestTouchesNeitherMapNorHistory() throws IOException {
        start(draw("S...+..X"));
        click(1, 0);
        robot.click(parts.canvas, pointOf(3, 0), MouseButton.RIGHT_BUTTON, 1);
        EditState before = onEventThread(() -> bench.document().state());

        press(VK_F5, VK_SHIFT);
        GamePanel game = game();
        assertThat(onEventThread(() -> game.game().view().at())).isEqualTo(new Pos(3, 0));
        walkTo(game, 5);
        press(VK_Z, VK_CONTROL);
        await("a step back", () -> game.game().view().at().x() == 4);
        press(VK_ESCAPE);

        assertThat(onEventThread(() -> bench.document().state())).isEqualTo(before);
        assertThat(onEventThread(() -> bench.document().stepsDone())).isEqualTo(1);
        menu(Menu.PLAY, "Clear the playtest's trail");
        press(VK_Z, VK_CONTROL);
        assertThat(map()).isEqualTo(draw("S...+..X"));
    }

    @Test
    void theSeedIsKeptBetweenPlaytestsUntilItIsChanged() throws IOException {
        start(draw("S..X"));
        press(VK_F5);
        window.textBox("Seed").setText("12345678").pressAndReleaseKeys(VK_ENTER);
        window.toggleButton("Show hidden tiles").click();
        window.button("Back to the editor").click();

        press(VK_F5);
        GamePanel game = game();
        assertThat(onEventThread(() -> game.game().seed())).isEqualTo(12345678);
        window.toggleButton("Show hidden tiles").requireSelected();
        window.button("New seed").click();
        window.textBox("Seed")
                .requireText(String.valueOf(onEventThread(() -> game.game().seed())));
        assertThat(onEventThread(() -> game.game().seed())).isNotEqualTo(12345678);
    }

    @Test
    void aMapThatCannotBePlayedSaysWhy() throws IOException {
        start(draw("S..."));
        press(VK_F5);

        assertThat(window.label("message").text()).contains("no treasure");
    }

    private void drawRoadWithChests() {
        press(VK_4);
        drag(0, 0, 6, 0);
        window.list("terrains").clickItem(6);
        window.toggleButton("Rectangle").click();
        drag(0, 2, 6, 2);
        press(VK_1);
        press(VK_F);
        click(3, 1);
        window.toggleButton("Treasure").click();
        click(5, 2);
        window.toggleButton("Start").click();
        click(0, 1);
        window.toggleButton("Locked").click();
        click(1, 1);
        window.toggleButton("Chest").click();
        click(3, 1);
        click(5, 1);
        press(VK_V);
        drag(5, 2, 6, 1);
    }

    private GamePanel game() {
        GamePanel game = robot.finder().findByType(window.target(), GamePanel.class);
        await("the game to take the keys", game::isFocusOwner);
        return game;
    }

    private void walkTo(GamePanel game, int x) {
        for (int at = onEventThread(() -> game.game().view().at().x()); at < x; at++) {
            int next = at + 1;
            play(game, VK_RIGHT, view -> view.at().x() == next);
        }
    }

    private void play(GamePanel game, int key, Predicate<PlayerView> outcome) {
        press(key);
        await(
                "the outcome of " + KeyEvent.getKeyText(key),
                () -> outcome.test(game.game().view()));
    }
}
