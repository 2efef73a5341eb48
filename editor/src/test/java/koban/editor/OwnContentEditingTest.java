package koban.editor;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import koban.content.Guardian;
import koban.editor.workbench.Menu;
import koban.format.MapFile;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class OwnContentEditingTest extends EditorTestCase {
    private static final Pos CHEST = new Pos(1, 0);

    @Test
    void aNewBossIsPlacedByAClickAndTheNextChestsArePlain() throws IOException {
        start(draw("S....X"));
        window.button("New boss…").click();
        DialogFixture boss = dialog("New guardian");
        boss.textBox("Name").setText("Jelly King");
        boss.textBox("Picture").setText("king.png");
        boss.button("confirm").click();
        click(1, 0);
        assertThat(map().feature(CHEST)).isEqualTo(new Feature.Chest(false, null, null, "jelly-king"));
        assertThat(map().art(1, 0).image()).isEqualTo("king.png");

        window.toggleButton("Chest").click();
        click(2, 0);
        assertThat(map().feature(2, 0)).isEqualTo(new Feature.Chest(false));
        assertThat(map().art(2, 0).image()).isNull();
        click(1, 0);
        assertThat(textOf(window.target()))
                .contains("guarded by Jelly King", "or walk by")
                .doesNotContain("It is gone");

        click(3, 0);
        click(1, 0);
        assertThat(textOf(window.target())).contains("It is gone once 2 pieces are found elsewhere");
    }

    @Test
    void aChestGetsANewGuardianAndCardsWhichAreThenCopiedAndRemoved() throws IOException {
        Path other = MapFile.write(Files.createDirectory(folder.resolve("far")).resolve("other.yaml"), draw("S.X"))
                .path();
        Files.writeString(folder.resolve("knife.png"), "a picture");
        start(other, MapFile.write(folder.resolve("one.yaml"), draw("SC.X")).path());
        act(() -> {
            bench.goTo(CHEST);
            bench.showSideTab("Tile");
        });

        window.button("New guardian…").click();
        DialogFixture guardian = dialog("New guardian");
        guardian.textBox("Name").setText("Old Crab");
        guardian.textBox("HP, in %").setText("1");
        act(() -> guardian.comboBox("Move 4").target().setSelectedIndex(Guardian.Move.BRACE.ordinal()));
        await("the cost", () -> textOf(guardian.target()).contains("As the first guardian: 0 of 100 HP"));
        guardian.button("confirm").click();
        window.button("New item…").click();
        DialogFixture item = dialog("New item");
        item.textBox("Name").setText("Whetstone");
        item.textBox("Picture").setText("knife.png");
        item.button("confirm").click();
        act(() -> window.comboBox("Card 2").target().setSelectedIndex(1));

        assertThat(map().feature(CHEST))
                .isEqualTo(new Feature.Chest(false, List.of("whetstone-2", "whetstone"), null, "old-crab"));
        Settings made = map().settings();
        assertThat(made.guardians().get("old-crab").round()).hasSize(4).endsWith(Guardian.Move.BRACE);

        menu(Menu.MAP, "Copy to another map…");
        dialog("Copy to another map").button("confirm").click();
        await("the copy", () -> other.equals(bench.document().file()));
        assertThat(map().settings().items()).isEqualTo(made.items());
        assertThat(map().settings().guardians()).isEqualTo(made.guardians());
        assertThat(other.resolveSibling("knife.png")).hasContent("a picture");

        menu(Menu.MAP, "Own items and guardians…");
        dialog("Own items").button("Remove guardian").click();
        assertThat(map().settings().guardians()).isEmpty();
    }
}
