package koban.editor;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_Q;
import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Point;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.swing.JFrame;
import koban.board.theme.Theme;
import koban.editor.canvas.ViewSwitch;
import koban.editor.canvas.Viewpoint;
import koban.editor.document.MapDocument;
import koban.editor.operations.NewMaps;
import koban.editor.tools.ToolOptions;
import koban.editor.workbench.Menu;
import koban.format.MapFile;
import koban.format.MapYaml;
import koban.geometry.Pos;
import koban.map.Terrain;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ComingBackTest extends EditorTestCase {
    @Override
    protected Path home() {
        // "Иван", spelt so that it can be made under any language setting.
        return Path.of(URI.create(folder.toUri() + "%D0%98%D0%B2%D0%B0%D0%BD"));
    }

    @AfterEach
    void backToDaylight() {
        act(Theme.LIGHT::install);
    }

    @Test
    void workIsOfferedBackAfterAKillButNotWhileItsEditorLives() throws Exception {
        Path file = MapFile.write(Files.createDirectories(home()).resolve("cave.yaml"), draw("S.X"))
                .path();
        start(file);
        click(1, 0);
        act(() -> bench.openUntitled(draw("S~~X")));
        await("two safety copies", () -> copies() == 2);
        JFrame first = bench.window();

        start(file);
        quit();
        assertThat(onEventThread(() -> textOf(parts.notices))).isEmpty();
        assertThat(copies()).isEqualTo(2);

        act(first::dispose);
        awaitStopped();
        start();
        awaitNotice("unsaved work in cave.yaml, Test");
        window.button("Restore").click();
        window.tabbedPane("maps").requireTabTitles("cave.yaml •", "Test •");
        assertThat(map()).isEqualTo(draw("S~~X"));
        assertThat(MapFile.read(file).map()).isEqualTo(draw("S.X"));

        press(VK_Q, VK_CONTROL);
        dialog("Unsaved").button(JButtonMatcher.withText("Save")).click();
        await("the save", () -> !parts.documents.all().get(0).isModified());
        dialog("Unsaved").button(JButtonMatcher.withText("Don't save")).click();
        awaitStopped();
        assertThat(MapFile.read(file).map()).isEqualTo(draw("STX"));
        assertThat(home().resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void restoredWorkNeverOverwritesWhatHappenedToItsFileMeanwhile() throws Exception {
        Path locker = Files.createDirectories(home().resolve("recovery/killed"));
        List<String> names = List.of("changed", "released", "broken", "deleted");
        for (String name : names) {
            String uri = folder.resolve(name + ".yaml").toUri().toString();
            String header = name.equals("released") ? "1, for " + uri : "2, for " + uri + ", from 0";
            Files.writeString(
                    locker.resolve(name + ".yaml"), "# Koban recovery " + header + "\n" + MapYaml.write(draw("STX")));
        }
        Path changed =
                MapFile.write(folder.resolve("changed.yaml"), draw("S~X")).path();
        Path released =
                MapFile.write(folder.resolve("released.yaml"), draw("S#X")).path();
        Path broken = Files.writeString(folder.resolve("broken.yaml"), "grid: [");
        start(changed);
        awaitNotice("unsaved work in");
        window.button("Restore").click();

        awaitNotice("deleted.yaml was moved or deleted");
        awaitNotice("released.yaml may have been changed outside");
        awaitNotice("changed.yaml was changed outside Koban, and you have unsaved changes");
        window.button("Save it again").click();
        awaitNotice("broken.yaml was changed outside Koban and cannot be read");
        for (MapDocument document : onEventThread(parts.documents::all)) {
            act(() -> {
                parts.documents.show(document);
                parts.commands.run(parts.commands.named("Save"));
            });
        }
        CompletableFuture<Boolean> saves = new CompletableFuture<>();
        act(() -> parts.files.afterSaves(() -> saves.complete(true)));
        await("the saves", saves::isDone);

        assertThat(MapFile.read(changed).map()).isEqualTo(draw("S~X"));
        assertThat(MapFile.read(released).map()).isEqualTo(draw("S#X"));
        assertThat(broken).hasContent("grid: [");
        assertThat(MapFile.read(folder.resolve("deleted.yaml")).map()).isEqualTo(draw("STX"));
    }

    @Test
    void theWindowComesBackAsItWasLeft() throws IOException {
        Files.createDirectories(home());
        Path one = MapFile.write(home().resolve("one.yaml"), NewMaps.of("One", 90, 90, Terrain.PATH))
                .path();
        Path two = MapFile.write(home().resolve("two.yaml"), draw("S.X")).path();
        Path closed = MapFile.write(home().resolve("closed.yaml"), draw("S~X")).path();
        start(one, two, closed);
        menu(Menu.FILE, "Close");
        window.tabbedPane("maps").selectTab(0);
        window.tabbedPane("side").selectTab("History");
        window.toggleButton("Grid").click();
        menu(Menu.VIEW, "Dark theme");
        resizeWindow(1100, 700);
        act(() -> bench.goTo(new Pos(70, 20)));
        Point tile = pointOf(70, 20);
        quit();
        act(Theme.LIGHT::install);

        start();
        window.tabbedPane("maps").requireTabTitles("one.yaml", "two.yaml");
        window.requireSize(new Dimension(1100, 700)).requireTitle("one.yaml – Koban");
        window.list("history").requireVisible();
        window.toggleButton("Grid").requireSelected();
        assertThat(onEventThread(Theme::current)).isEqualTo(Theme.DARK);
        // A board of odd height has its middle between two pixels.
        assertThat(pointOf(70, 20).distance(tile)).isLessThan(2);

        menu(Menu.FILE, "Open recent");
        window.menuItem("closed.yaml  (" + home() + ")").click();
        await("the recent file", () -> closed.equals(bench.document().file()));
    }

    @Test
    void aDamagedSessionIsSetAsideAndTheEditorStarts() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("plain")).resolve("editor.json"), "{\"version\": 1, \"da");

        Startup startup = startupIn(folder.resolve("plain"));

        assertThat(startup.session()).isEqualTo(Session.FIRST);
        assertThat(startup.loaded().notices()).singleElement().asString().contains("editor.json.damaged");
    }

    @Test
    void preferencesTakeEffectAtOnce() {
        start();
        menu(Menu.VIEW, "Preferences…");

        dialog("Preferences").checkBox("Dark theme").check().requireSelected();
        dialog("Preferences").checkBox("Grid").check();
        dialog("Preferences").close();

        assertThat(onEventThread(Theme::current)).isEqualTo(Theme.DARK);
        window.toggleButton("Grid").requireSelected();
    }

    @Test
    void aSessionOfVersionOneStillLoads() throws IOException {
        Files.copy(Path.of("src/test/resources/koban/editor/editor-1.json"), folder.resolve("editor.json"));

        assertThat(Session.storeIn(folder).load().value())
                .contains(new Session(
                        Theme.DARK,
                        new Session.Placement(40, 30, 1200, 800, false, 320),
                        "Tile",
                        List.of(ViewSwitch.GRID, ViewSwitch.COSTS),
                        new ToolOptions(3, 5, 25, false, true, false),
                        List.of(
                                new Session.Tab("file:///maps/cave.yaml", new Viewpoint(12, 7, 32)),
                                new Session.Tab("file:///maps/town.yaml", null)),
                        1,
                        List.of("file:///maps/town.yaml")));
    }

    private void quit() {
        menu(Menu.FILE, "Quit");
        await("the editor to stop", () -> editor.stopped().isDone());
    }

    private long copies() throws IOException {
        Path root = home().resolve("recovery");
        if (!Files.exists(root)) {
            return 0;
        }
        try (Stream<Path> folders = Files.list(root)) {
            return folders.flatMap(locker -> Stream.of(locker.resolve("0001.yaml"), locker.resolve("0002.yaml")))
                    .filter(Files::exists)
                    .count();
        }
    }
}
