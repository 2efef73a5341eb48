package koban.editor.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;
import javax.swing.SwingUtilities;
import koban.board.Camera;
import koban.board.widgets.FileDialogs;
import koban.editor.EditorTestCase;
import koban.editor.workbench.Menu;
import koban.format.csv.CostTable;
import koban.format.tiled.TiledMap;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.assertj.swing.core.matcher.JLabelMatcher;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.Test;

class ExchangeTest extends EditorTestCase {
    private static final String IMPORT = "Import Tiled map or spreadsheet…";
    private static final TileMap OPEN = TestMaps.draw("S~#", "7.X");

    private void choose(String name) {
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(60_000).using(robot);
        act(() ->
                chooser.fileNameTextBox().target().setText(folder.resolve(name).toString()));
        chooser.approve();
    }

    private Path awaitFile(String name) {
        await(name, () -> Files.exists(folder.resolve(name)));
        return folder.resolve(name);
    }

    @Test
    void givesATiledMapsLayersAndTilesTheirTerrains() throws Exception {
        Files.writeString(folder.resolve("Test.tmx"), """
                <map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
                 <tileset firstgid="1" source="gone.tsx"/>
                 <layer name="&lt;html>ground"><data encoding="csv">1,1,2,1,1,1</data></layer>
                 <layer name="Collision"><data encoding="csv">0,0,0,1,0,0</data></layer>
                </map>""");
        start(OPEN);

        menu(Menu.FILE, IMPORT);
        choose("Test.tmx");
        DialogFixture dialog = dialog("Import Test.tmx");
        dialog.comboBox("Terrain").selectItem("grass");
        await("the preview", () -> dialog.button("confirm").target().isEnabled());
        Component preview = robot.finder().findByName(dialog.target(), "Preview");
        Point2D third = onEventThread(() -> Camera.fitting(OPEN.area(), preview).center(2, 0));
        robot.click(preview, new Point((int) third.getX(), (int) third.getY()));
        press(KeyEvent.VK_7);
        await("the preview", () -> dialog.button("confirm").target().isEnabled());
        dialog.table().requireContents(new String[][] {
            {"<html>ground", "tiles", "grass"},
            {"Collision", "tiles", "wall"},
            {"gone 0", "6 cells", ""},
            {"gone 1", "1 cell", "water"}
        });
        assertThat(dialog.textBox("notes").text()).contains("\"gone.tsx\" is missing");
        dialog.button("confirm").click();

        awaitNotice("Imported Test.tmx");
        assertThat(map()).isEqualTo(TestMaps.draw(",,~", "#,,"));
        assertThat(onEventThread(() -> bench.document().isModified())).isTrue();
    }

    @Test
    void anImportedBackdropIsWrittenWhereTheMapIsFirstSaved() throws Exception {
        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("land.png").toFile());
        Files.writeString(Files.createDirectory(folder.resolve("mine")).resolve("town-backdrop.png"), "my art");
        Files.writeString(folder.resolve("town.tmx"), """
                <map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
                 <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="land.png"/><tile id="0" class="collision"/></tileset>
                 <layer><data encoding="csv">0,1,1</data></layer>
                </map>""");
        start(OPEN);

        menu(Menu.FILE, IMPORT);
        choose("town.tmx");
        DialogFixture dialog = dialog("Import town.tmx");
        await("the preview", () -> dialog.button("confirm").target().isEnabled());
        assertThat(dialog.table().contents()[1]).endsWith("2 cells", "wall");
        dialog.label(JLabelMatcher.withText("3 × 1 tiles, 2 walls in red, 0 features"))
                .requireVisible();
        dialog.button("confirm").click();
        await("the map", () -> bench.document().map().settings().backdrop() != null);
        menu(Menu.FILE, "Save");
        choose("mine/town.yaml");

        assertThat(awaitFile("mine/town.yaml")).content().contains("backdrop: town-backdrop-2.png");
        assertThat(ImageIO.read(folder.resolve("mine/town-backdrop-2.png").toFile())
                        .getWidth())
                .isEqualTo(24);
        assertThat(folder.resolve("town-backdrop.png")).doesNotExist();
    }

    @Test
    void openingATableImportsItAndABadOneChangesNothing() throws Exception {
        Files.writeString(folder.resolve("bad.csv"), "1;2,5\n");
        Files.writeString(folder.resolve("Test.csv"), "1;2\n#;4\n");
        start(OPEN);

        menu(Menu.FILE, IMPORT);
        choose("bad.csv");
        awaitNotice("bad.csv:1:3: ");
        assertThat(map()).isEqualTo(OPEN);

        menu(Menu.FILE, "Open…");
        choose("Test.csv");
        await("the table's map", () -> bench.document().map().equals(TestMaps.draw("12", "#4")));
    }

    @Test
    void aFileOfAnotherToolOnTheCommandLineIsImported() throws Exception {
        start(Files.writeString(folder.resolve("Test.csv"), "1;2\n#;4\n"));

        await("the table's map", () -> bench.document().map().equals(TestMaps.draw("12", "#4")));
        assertThat(onEventThread(() -> bench.document().file())).isNull();
    }

    @Test
    void exportsForTiledAndAsATable() throws Exception {
        start(OPEN);

        menu(Menu.FILE, "Export for Tiled…");
        choose("out");
        awaitFile("out-tiles.png");
        assertThat(TiledMap.read(folder.resolve("out.tmx"))
                        .toMap(Map.of(), Map.of())
                        .map())
                .isEqualTo(OPEN);

        menu(Menu.FILE, "Export costs as CSV…");
        choose("gone/out");
        awaitNotice("out.csv was not exported: its folder does not exist.");

        menu(Menu.FILE, "Export costs as CSV…");
        choose("out");
        assertThat(awaitFile("out.csv")).hasContent("1,15,#\n7,1,1\n");
    }

    @Test
    void anExportOutlivesTheWindowAndHoldsTheProgramOpen() throws Exception {
        start(OPEN);
        CompletableFuture<Thread> writer = new CompletableFuture<>();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Transfers.Export slow = (file, map) -> {
            writer.complete(Thread.currentThread());
            closed.join();
            Files.write(file, CostTable.bytes(file, map));
            return CostTable.leftOut(map);
        };

        SwingUtilities.invokeLater(() -> new Transfers(bench).export(new FileDialogs("Tables", "csv"), slow));
        choose("late");
        await("the export to begin", writer::isDone);
        menu(Menu.FILE, "Quit");
        await("the window to close", () -> !bench.window().isDisplayable());
        closed.complete(null);

        assertThat(writer.get().isDaemon()).isFalse();
        assertThat(awaitFile("late.csv")).hasContent("1,15,#\n7,1,1\n");
    }

    @Test
    void aPictureShowsTheTreasureOnlyWithSpoilers() throws Exception {
        start(OPEN);

        BufferedImage plain = picture("plain", false);
        BufferedImage spoilt = picture("spoilt", true);

        assertThat(plain.getWidth()).isEqualTo(3 * 40);
        assertThat(tile(spoilt, 0, 0)).isEqualTo(tile(plain, 0, 0));
        assertThat(tile(spoilt, 2, 1)).isNotEqualTo(tile(plain, 2, 1));
    }

    private BufferedImage picture(String name, boolean spoilers) throws Exception {
        menu(Menu.FILE, "Export picture…");
        DialogFixture dialog = dialog("Export picture");
        dialog.textBox("Pixels a tile").setText("40");
        dialog.checkBox("Show spoilers").check(spoilers);
        dialog.button("confirm").click();
        choose(name);
        return ImageIO.read(awaitFile(name + ".png").toFile());
    }

    private static int[] tile(BufferedImage image, int x, int y) {
        return image.getRGB(x * 40, y * 40, 40, 40, null, 0, 40);
    }
}
