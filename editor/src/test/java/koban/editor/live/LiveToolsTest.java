package koban.editor.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.data.TableCell.row;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.swing.JTable;
import koban.editor.EditorTestCase;
import koban.editor.workbench.Menu;
import koban.fields.Range;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.LiveSettings;
import koban.map.LiveSettings.LootRow;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class LiveToolsTest extends EditorTestCase {
    private static final TileMap FIELD = TestMaps.draw(
            "S...........", //
            "............",
            "......##....",
            "............",
            "...........X");

    @Test
    void setsEveryLiveSettingAndUndoesThem() throws IOException {
        openTab();

        Map.of(
                        "Most",
                        "9",
                        "Claim radius",
                        "1",
                        "Beacon range",
                        "4",
                        "Time limit",
                        "90",
                        "Clue every",
                        "10",
                        "Speed",
                        "3",
                        "Prefix",
                        "!koban")
                .forEach((field, text) -> window.textBox(field).setText(text));
        window.textBox("Fewest").setText("2");
        act(window.button("Drag out bounds").target()::doClick);
        drag(4, 1, 9, 3);
        act(window.button("Add item").target()::doClick);
        JTable loot = window.table("Loot").target();
        act(() -> {
            loot.setValueAt("pearl", 3, 0);
            loot.setValueAt("7", 3, 1);
            loot.setValueAt("many", 3, 3);
            loot.setRowSelectionInterval(1, 1);
        });
        act(window.button("Remove item").target()::doClick);

        List<LootRow> usual = LiveSettings.DEFAULT.loot();
        List<LootRow> table = List.of(usual.get(0), usual.get(2), new LootRow("pearl", new Range(7, 7), 1));
        assertThat(map().settings().live())
                .isEqualTo(
                        new LiveSettings(new Range(2, 9), new Area(4, 1, 6, 3), 10, 90, 1, 4, 3, "!koban", table, 0));
        act(() -> bench.document().goToStep(0));
        assertThat(map().settings().live()).isEqualTo(LiveSettings.DEFAULT);
        window.table("Loot").requireRowCount(3).requireCellValue(row(1).column(4), "60");
    }

    @Test
    void showsSampleCluesForTheChosenTile() throws IOException {
        openTab();
        Component clues = window.panel("Sample clues").target();

        act(() -> bench.goTo(new Pos(9, 1)));
        await(
                "clues",
                () -> textOf(clues)
                        .contains("From the north-east corner go 1 south and 2 west: there I am! (1\u00a0left)"));

        act(() -> bench.goTo(new Pos(6, 2)));
        await("a wall's excuse", () -> textOf(clues).contains("[6, 2] is not among them"));
    }

    @Test
    void playtestsWithBotsAndComesBackWithNothingChanged() throws IOException {
        start(FIELD);
        TileMap before = map();

        menu(Menu.PLAY, LiveTools.PLAYTEST);
        await("a bot's command", () -> textOf(bench.window()).matches("(?s).*Bot.{1,3} !lw go .*"));
        press(KeyEvent.VK_ESCAPE);

        await("the editor", () -> !textOf(bench.window()).contains("Practice bots"));
        assertThat(map()).isEqualTo(before);
    }

    private void openTab() throws IOException {
        start(FIELD);
        menu(Menu.PLAY, "Show live hunt settings");
    }
}
