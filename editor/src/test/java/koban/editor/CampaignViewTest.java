package koban.editor;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F4;
import static java.awt.event.KeyEvent.VK_Q;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Container;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.swing.JList;
import koban.board.theme.Ink;
import koban.content.Item;
import koban.editor.files.Amendments;
import koban.editor.operations.Terrains;
import koban.editor.workbench.Menu;
import koban.format.MapFile;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.player.game.GamePanel;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CampaignViewTest extends EditorTestCase {
    private static final String GROUND = """
            grid: "...."   # Short on purpose.
            features:
              - {type: chest, at: [1, 0], kind: locked, items: [whetstone]}
              - {type: treasure, at: [3, 0]}
            """;
    private static final String A = "name: A\nnext: b.yaml # Then the second.\n" + GROUND;
    private static final String B = "name: B\n" + GROUND + "next: c.yaml\n";
    private static final String C = "name: C\n" + GROUND;

    @BeforeEach
    void writeThreeMaps() throws IOException {
        Files.writeString(file("a"), A);
        Files.writeString(file("b"), B);
        Files.writeString(file("c"), C);
    }

    @Test
    void aNewMapHasTheTerrainsOfTheOneBeforeIt() throws Exception {
        start(file("c"));
        Terrain moss = Terrain.IMAGE.with(Terrains.withFreeName("moss", Palette.DEFAULT), List.of("art/moss.png"));
        act(() -> bench.document().edit("Add moss", map -> Terrains.added(map, moss)));
        press(VK_F4);
        awaitOrder("ABC");

        window.button("New map…").click();
        DialogFixture dialog = dialog("New map");
        dialog.textBox("Name").setText("Dragon's Den");
        act(() -> dialog.comboBox("Ground").target().setSelectedItem(moss));
        dialog.button("confirm").click();
        awaitOrder("ABCD");

        TileMap made = MapFile.read(file("dragons-den")).map();
        assertThat(made.palette()).isEqualTo(map().palette());
        assertThat(made.terrain(0, 0)).isEqualTo(moss);
    }

    @Test
    void aCardCountsTheProblemsOfItsMap() throws IOException {
        Files.writeString(file("c"), C + "  - {type: sign, at: [2, 0]}\n");
        start(file("a"));
        press(VK_F4);
        awaitOrder("ABC");
        JList<?> list = window.list("Maps of the campaign").target();
        await("the warning", () -> wordsOf(list, 2).contains("It has 1 warning."));
        assertThat(onEventThread(() -> wordsOf(list, 1))).contains("Winnable").doesNotContain("It has");
    }

    @Test
    void theFileMenuSharesFromTheView() {
        start(file("b"));
        press(VK_F4);
        awaitOrder("ABC");
        menu(Menu.FILE, "Share as a pack…");
        dialog("Share as a pack").list("Maps in the pack").requireItemCount(3);
    }

    @Test
    void theKeyThatQuitsWorksOverTheView() {
        start(file("b"));
        press(VK_F4);
        awaitOrder("ABC");
        press(VK_Q, VK_CONTROL);
        awaitStopped();
    }

    @Test
    void aNewOrderIsSavedAloneAndOutlastsAnUndoInATab() {
        start(file("b"));
        act(() -> bench.document().edit("Set energy", map -> map.with(Settings.ENERGY, 77)));
        press(VK_F4);
        awaitOrder("ABC");

        JList<?> list = window.list("Maps of the campaign").target();
        robot.pressMouse(list, middleOf(list, 2));
        robot.moveMouse(list, middleOf(list, 1));
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        awaitOrder("ACB");
        assertThat(file("a")).hasContent(A.replace("b.yaml", "c.yaml"));
        assertThat(file("b")).hasContent("name: B\n" + GROUND);
        assertThat(map().settings().energy()).isEqualTo(77);

        window.button("Undo the change of order").click();
        awaitOrder("ABC");
        assertThat(file("a")).hasContent(A);
        assertThat(file("c")).hasContent(C);

        window.list("Maps of the campaign").clickItem(1);
        window.button("Move later").click();
        awaitOrder("ACB");
        press(VK_ESCAPE);
        assertThat(onEventThread(bench.document()::isModified)).isTrue();
        act(bench.document()::undo);
        assertThat(map().settings().next()).isNull();
        assertThat(onEventThread(bench.document()::isModified)).isFalse();
    }

    @Test
    void aPlaytestHasTheLootOfTheMapsBeforeAndLeadsBackToTheView() {
        start(file("c"));
        press(VK_F4);
        awaitOrder("ABC");
        await("the loot", window.button("Playtest with loot").target()::isEnabled);

        window.button("Playtest with loot").click();
        GamePanel game = robot.finder().findByType(parts.frame, GamePanel.class);
        assertThat(onEventThread(() -> game.game().view().items()))
                .extracting(Item::id)
                .containsExactly("whetstone", "whetstone");

        window.button("Back to the campaign").click();
        window.button("Take out").click();
        awaitOrder("AB");
        assertThat(file("c")).hasContent(C);
    }

    @Test
    void theViewFollowsAThemeThatWasChosenWhileItWasClosed() {
        start(file("a"));
        press(VK_F4);
        awaitOrder("ABC");
        Container chart = window.list("Maps of the campaign").target().getParent();
        press(VK_ESCAPE);

        menu(Menu.VIEW, "Dark theme");
        press(VK_F4);

        await("the dark page", () -> chart.isShowing() && chart.getBackground().equals(Ink.PAPER.color()));
    }

    @Test
    void whereOneFileCannotBeChangedNoneIs() throws IOException {
        start(file("a"));
        Files.writeString(file("b"), "grid: [");
        UnaryOperator<TileMap> end = map -> map.with(Settings.NEXT, null);
        CompletableFuture<String> outcome = new CompletableFuture<>();

        act(() -> new Amendments(parts.files)
                .make(
                        new TreeMap<>(Map.of(file("a"), end, file("b"), end)),
                        notices -> outcome.complete("done"),
                        failure -> outcome.complete(failure.getMessage())));

        assertThat(outcome.join()).startsWith("b.yaml cannot be changed").endsWith("Every file is as it was.");
        assertThat(file("a")).hasContent(A);
        assertThat(map().settings().next()).isEqualTo("b.yaml");
    }

    @Test
    void aNextThatNamesNoFileIsAProblem() throws IOException {
        Files.delete(file("b"));
        start(file("a"));
        JList<?> problems = window.list("problems").target();

        await(
                "the problem",
                () -> IntStream.range(0, problems.getModel().getSize())
                        .anyMatch(i -> problems.getModel()
                                .getElementAt(i)
                                .toString()
                                .contains("The next map, b.yaml, is not there")));
    }

    private void awaitOrder(String names) {
        JList<?> list = window.list("Maps of the campaign").target();
        await(
                "the order " + names,
                () -> IntStream.range(0, list.getModel().getSize())
                        .mapToObj(i -> wordsOf(list, i).substring(3, 4))
                        .toList()
                        .equals(List.of(names.split(""))));
    }

    private static String wordsOf(JList<?> list, int index) {
        return list.getAccessibleContext()
                .getAccessibleChild(index)
                .getAccessibleContext()
                .getAccessibleName();
    }

    private static Point middleOf(JList<?> list, int index) {
        return onEventThread(
                () -> new Point((int) list.getCellBounds(index, index).getCenterX(), list.getHeight() / 2));
    }

    private Path file(String name) {
        return folder.resolve(name + ".yaml");
    }
}
