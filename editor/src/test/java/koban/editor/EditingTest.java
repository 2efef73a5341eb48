package koban.editor;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_END;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_PAGE_DOWN;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SLASH;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_V;
import static java.awt.event.KeyEvent.VK_X;
import static java.awt.event.KeyEvent.VK_Y;
import static java.awt.event.KeyEvent.VK_Z;
import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JList;
import koban.editor.canvas.ViewSwitch;
import koban.editor.operations.NewMaps;
import koban.editor.tools.Tool;
import koban.editor.workbench.Menu;
import koban.format.MapFile;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.LiveSettings;
import koban.map.Look;
import koban.map.Odds;
import koban.map.Settings;
import koban.map.Terrain;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class EditingTest extends EditorTestCase {

    @Test
    void aStepperCountsOnWhileItIsHeld() throws IOException {
        start(draw("S.X").with(Settings.ENERGY, 10));
        JButton more = robot.finder().find(window.textBox("Energy").target(), JButtonMatcher.withName("More"));
        act(() -> more.doClick(0));
        assertThat(map().settings().energy()).isEqualTo(11);

        robot.pressMouse(more, new Point(5, 5));
        await("several steps", () -> map().settings().energy() > 14);
        robot.releaseMouseButtons();
    }

    @Test
    void whatIsTypedGoesOnANewSignAndNotIntoAFieldOfTheNextTab() throws IOException {
        Path other = MapFile.write(folder.resolve("other.yaml"), draw("S.X")).path();
        start(MapFile.write(folder.resolve("one.yaml"), draw("S.X")).path(), other);
        window.tabbedPane("maps").selectTab(0);
        window.toggleButton("Sign").click();
        click(1, 0);
        await("the caret", window.textBox("Text").target()::isFocusOwner);
        robot.enterText("hi");
        assertThat(map().feature(new Pos(1, 0))).isEqualTo(new Feature.Sign("hi"));

        window.tabbedPane("maps").selectTab(1);
        await("the board's focus", editor.bench().canvas::isFocusOwner);
    }

    @Test
    void aDoubleClickChangesATerrainWhichStaysInHandUnderItsNewKey() throws IOException {
        start(draw("S.X"));
        JList<?> terrains = window.list("terrains").target();
        window.list("terrains").item(1).doubleClick();
        DialogFixture dialog = dialog("Change grass");
        dialog.textBox("Number key").setText("1");
        dialog.button("confirm").click();
        robot.waitForIdle();
        assertThat(onEventThread(terrains::getSelectedValue)).extracting("name").isEqualTo("grass");
        window.list("terrains").requireSelection(0);
    }

    @Test
    void tilesAreCutTurnedAndPastedIntoAnotherTab() throws IOException {
        Path other = MapFile.write(folder.resolve("other.yaml"), draw("S,,", ",,,", ",,X"))
                .path();
        start(MapFile.write(folder.resolve("one.yaml"), draw("ST7+X")).path(), other);
        window.tabbedPane("maps").selectTab(0);
        press(VK_R);
        drag(1, 0, 3, 0);
        press(VK_X, VK_CONTROL);
        await("the cut", () -> bench.document().map().equals(draw("S...X")));

        press(VK_PAGE_DOWN, VK_CONTROL);
        paste();
        press(VK_Z);
        press(VK_Y);
        click(1, 1);
        assertThat(map()).isEqualTo(draw("S+,", ",7,", ",TX"));

        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection("4\t5\n"), null);
        paste();
        click(1, 0);
        assertThat(List.of(map().cost(1, 0), map().cost(2, 0))).containsExactly(4, 5);
    }

    @Test
    void aSelectionGetsOneCostAndItsFeaturesAreEditedTogether() throws IOException {
        start(draw(Map.of('*', new Feature.Bonus(9, 30, true)), "S+*.X"));
        press(VK_R);
        drag(1, 0, 3, 0);
        press(VK_F2);
        window.textBox("Energy gained").requireFocused().requireEmpty().enterText("12");
        window.checkBox("Hidden bonus").click();
        window.textBox("Own cost").enterText("40");

        assertThat(map().feature(1, 0)).isEqualTo(new Feature.Bonus(12, 0, false));
        assertThat(map().feature(2, 0)).isEqualTo(new Feature.Bonus(12, 30, false));
        assertThat(List.of(map().cost(1, 0), map().cost(3, 0), map().cost(4, 0)))
                .containsExactly(40, 40, 1);

        window.tabbedPane("side").selectTab("History");
        window.list("history").requireItemCount(4).clickItem(1);
        assertThat(map().feature(1, 0)).isEqualTo(new Feature.Bonus(12, 0, true));
    }

    @Test
    void everySettingCanBeSetAndShowsWhatItLeadsTo() throws IOException {
        start(draw("S.X"));
        window.textBox("Name").deleteText().enterText("exe 12");
        assertThat(onEventThread(parts.toolbox::tool))
                .as("keys rest while typing")
                .isEqualTo(Tool.BRUSH);
        window.slider("Danger").pressAndReleaseKeys(VK_END);
        robot.click(window.slider("Wealth").target(), new Point(70, 10));

        for (String entry : List.of(
                "Floor=3",
                "Energy=40",
                "Most energy=55",
                "HP=200",
                "Chakra=30",
                "Exchange=0",
                "Timer=90",
                "Sight=4",
                "Cool within=12",
                "Warm within=8",
                "Hot within=3",
                "Trap=10",
                "Nothing=20",
                "Ruin=50",
                "Hunt boost=5",
                "Author=Koban",
                "Description=Short",
                "Next map=two.yaml")) {
            window.textBox(entry.split("=", -1)[0]).setText(entry.split("=", -1)[1]);
        }

        assertThat(map().settings())
                .isEqualTo(new Settings(
                        "exe 12",
                        "Koban",
                        "Short",
                        "",
                        7,
                        4,
                        3,
                        40,
                        55,
                        200,
                        30,
                        90,
                        4,
                        List.of(3, 8, 12),
                        0,
                        null,
                        new Odds(10, 20, 70, 50, 5),
                        null,
                        "two.yaml",
                        Map.of(),
                        Map.of(),
                        LiveSettings.DEFAULT));
        assertThat(onEventThread(() -> textOf(parts.sideTabs)))
                .contains("needs 4 pieces", "26% of HP (52)", "pays: artifact.", "costs 26 chakra", "after 1:30");

        window.textBox("Most energy").setText("3");
        assertThat(onEventThread(() -> textOf(parts.sideTabs))).contains("cannot be less than");
        window.textBox("HP").setText("1.5");
        window.textBox("Most energy").requireText("55");
        assertThat(onEventThread(() -> textOf(parts.sideTabs))).contains("whole number from 1 to");
        assertThat(map().settings().maxEnergy()).isEqualTo(55);
    }

    @Test
    void aTerrainIsAddedChangedAndRemoved() throws IOException {
        start(draw("S.X"));
        window.button("Add terrain…").click();
        DialogFixture dialog = dialog("Add a terrain");
        dialog.textBox("Name").setText("lava");
        dialog.textBox("Colour").setText("#c0392b");
        dialog.textBox("Symbol").setText("T");
        dialog.button("confirm").click();
        assertThat(onEventThread(() -> textOf(dialog.target()))).contains("share the symbol T");
        dialog.textBox("Symbol").setText("!");
        dialog.button("confirm").click();
        click(1, 0);

        window.button("Change terrain…").click();
        dialog("Change lava").textBox("Cost").setText("25");
        dialog("Change lava").button("confirm").click();
        assertThat(map().terrain(1, 0)).isEqualTo(new Terrain("lava", '!', 25, false, Look.GRASS, 0xc0392b, ""));

        window.button("Remove or reset terrain").click();
        dialog("Remove lava").button("confirm").click();
        assertThat(map()).isEqualTo(draw("S.X"));
    }

    @Test
    void resizingAndCroppingWarnFirst() throws IOException {
        start(draw("S.C.X"));
        menu(Menu.MAP, "Resize…");
        DialogFixture resize = dialog("Resize map");
        resize.textBox("Width").setText("4");
        assertThat(onEventThread(() -> textOf(resize.target()))).contains("cuts off the treasure");
        resize.textBox("Width").setText("6");
        resize.toggleButton("Right").click();
        resize.button("confirm").click();
        assertThat(map()).isEqualTo(draw(".S.C.X"));

        window.toggleButton("Select rectangle").click();
        drag(1, 0, 2, 0);
        menu(Menu.MAP, "Crop to the selection");
        DialogFixture crop = dialog("Crop");
        assertThat(onEventThread(() -> textOf(crop.target()))).contains("cuts off 1 chest, the treasure");
        crop.button("confirm").click();
        assertThat(map()).isEqualTo(draw("S."));
    }

    @Test
    void theBoardZoomsAtTheCursorPansAndFits() throws IOException {
        start(NewMaps.of("Wide", 80, 60, Terrain.PATH));
        Point fitted = pointOf(60, 20);
        act(() -> parts.canvas.dispatchEvent(new MouseWheelEvent(
                parts.canvas,
                MouseEvent.MOUSE_WHEEL,
                0,
                InputEvent.CTRL_DOWN_MASK,
                fitted.x,
                fitted.y,
                0,
                false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL,
                3,
                -6)));
        assertThat(onEventThread(() -> parts.canvas.camera().tileAt(fitted))).isEqualTo(new Pos(60, 20));
        assertThat(onEventThread(() -> parts.canvas.camera().visible().width())).isLessThan(40);

        Point grabbed = pointOf(55, 22);
        robot.pressKey(VK_SPACE);
        drag(60, 20, 55, 22);
        robot.releaseKey(VK_SPACE);
        assertThat(pointOf(60, 20)).isEqualTo(grabbed);

        window.panel("minimap").click();
        assertThat(onEventThread(() -> parts.canvas.camera().visible().contains(40, 30)))
                .isTrue();
        press(VK_SLASH, VK_CONTROL);
        assertThat(pointOf(60, 20)).isEqualTo(fitted);
        assertThat(onEventThread(() -> bench.document().stepCount())).isZero();
    }

    @Test
    void commandsAreFoundByNameAndListedWithTheirKeys() throws IOException {
        start(draw("S.X"));
        press(VK_P, VK_CONTROL, VK_SHIFT);
        dialog("Find a command")
                .textBox("command")
                .enterText("heat")
                .requireText("heat")
                .pressAndReleaseKeys(VK_ENTER);
        await("the heat map", () -> parts.canvas.isOn(ViewSwitch.HEAT));

        menu(Menu.HELP, "Keyboard shortcuts");
        DialogFixture sheet = dialog("Keyboard shortcuts");
        assertThat(onEventThread(() -> textOf(sheet.target()))).contains("Fit the map\nCtrl+/", "Wand\nW");
        assertThat(onEventThread(() -> sheet.target().getPreferredSize().width)).isLessThanOrEqualTo(1280);
    }

    private void paste() {
        press(VK_V, VK_CONTROL);
        await("a block in hand", () -> parts.toolbox.block() != null);
    }
}
