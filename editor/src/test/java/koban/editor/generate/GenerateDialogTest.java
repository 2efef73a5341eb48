package koban.editor.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import koban.analysis.generator.Difficulty;
import koban.analysis.generator.Generator;
import koban.editor.EditorTestCase;
import koban.editor.workbench.Menu;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class GenerateDialogTest extends EditorTestCase {
    @Test
    void opensTheMapThatItPreviews() throws IOException {
        DialogFixture dialog = openDialog();
        TileMap expected = Generator.generate(12, 14, Difficulty.HARD, 77);

        dialog.textBox("Width").setText("12");
        dialog.toggleButton("Hard").click();
        dialog.textBox("Seed").setText("77");
        awaitMap(dialog);
        dialog.label("Map name").requireText(expected.settings().name());
        dialog.button("confirm").click();

        await("the new tab", () -> bench.document().map().equals(expected));
    }

    @Test
    void explainsBadInputAndOpensNothing() throws IOException {
        DialogFixture dialog = openDialog();
        TileMap before = map();
        dialog.textBox("Seed").setText("1");
        awaitMap(dialog);

        dialog.textBox("Height").setText("3");
        dialog.textBox("Seed").setText("lucky");
        dialog.button("confirm").click();

        assertThat(onEventThread(() -> textOf(dialog.target()))).contains("from 5 to ", "A seed is a whole number.");
        dialog.requireVisible().close();
        assertThat(map()).isEqualTo(before);
    }

    private DialogFixture openDialog() throws IOException {
        start(TestMaps.draw("S..X"));
        menu(Menu.FILE, "Generate…");
        return dialog("Generate");
    }

    private static void awaitMap(DialogFixture dialog) {
        var open = dialog.button("confirm").target();
        await("the preview", open::isEnabled);
    }
}
