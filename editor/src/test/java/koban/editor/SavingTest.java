package koban.editor;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_Q;
import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.swing.JButton;
import javax.swing.TransferHandler;
import koban.editor.document.MapDocument;
import koban.editor.files.RecoveredWork;
import koban.editor.sharing.Packing;
import koban.editor.workbench.Menu;
import koban.format.MapFile;
import koban.store.SafeFiles;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.junit.jupiter.api.Test;

class SavingTest extends EditorTestCase {
    private static final String TYPED = """
            # The gate
            name: Test  # for now
            features:
              # the goal
              - {type: treasure, at: [3, 0]}
            grid: |
              ....
            """.replace("\n", "\r\n");

    @Test
    void aTypedFileKeepsItsCommentsAndAnEditTakenBackKeepsItsBytes() throws IOException {
        Path file = Files.writeString(folder.resolve("typed.yaml"), TYPED);
        start(file);
        click(1, 0);
        window.toggleButton("Ruin").click();
        click(2, 0);
        save();
        assertThat(Files.readString(file))
                .contains("# The gate\r\n", "# for now", "# the goal", "type: ruin", ".T..\r\n");

        window.button("Undo").click().click();
        save();
        assertThat(Files.readString(file)).isEqualTo(TYPED);
    }

    @Test
    void aFailedSaveIsReportedAndKeepsTheWindowOpen() throws Exception {
        Path drive = Files.createDirectory(folder.resolve("drive"));
        Path file = MapFile.write(drive.resolve("cave.yaml"), draw("S.X")).path();
        start(file);
        click(1, 0);
        Path unplugged = Files.move(drive, folder.resolve("unplugged"));

        press(VK_Q, VK_CONTROL);
        answer("Save");
        awaitNotice("cave.yaml was not saved: its folder does not exist");
        window.requireVisible().requireTitle("cave.yaml • – Koban");
        assertThat(MapFile.read(unplugged.resolve("cave.yaml")).map()).isEqualTo(draw("S.X"));

        Files.move(unplugged, drive);
        save();
        assertThat(MapFile.read(file).map()).isEqualTo(draw("STX"));
        assertThat(onEventThread(() -> textOf(parts.notices))).isEmpty();
    }

    @Test
    void unsavedWorkIsDroppedOnlyAfterAQuestion() throws Exception {
        Path file = start(draw("S.X"));
        click(1, 0);
        window.close();
        answer("Cancel");
        assertThat(map()).isEqualTo(draw("STX"));

        menu(Menu.FILE, "Close");
        answer("Don't save");
        assertThat(onEventThread(() -> bench.document().file())).isNull();
        assertThat(MapFile.read(file).map()).isEqualTo(draw("S.X"));
    }

    @Test
    void workThatArrivesWhileQuittingIsAskedAboutToo() throws Exception {
        start(draw("S.X"));
        click(1, 0);

        window.close();
        dialog("Unsaved changes");
        act(() -> bench.openUntitled(draw("S~X")));
        answer("Save");
        await("the save", () -> !parts.documents.all().get(0).isModified());
        answer("Cancel");

        window.requireVisible();
        assertThat(map()).isEqualTo(draw("S~X"));
    }

    @Test
    void recoveredWorkNeverCoversOtherUnsavedWorkOnItsFile() throws Exception {
        MapFile file = MapFile.read(start(draw("S.X")));

        act(() -> {
            parts.files.restore(new RecoveredWork(draw("STX"), file.path(), file, RecoveredWork.Basis.SAME));
            parts.files.restore(new RecoveredWork(draw("S~X"), file.path(), file, RecoveredWork.Basis.SAME));
        });

        window.tabbedPane("maps").requireTabTitles("test.yaml •", "Test •");
        assertThat(onEventThread(() ->
                        parts.documents.all().stream().map(MapDocument::map).toList()))
                .containsExactly(draw("STX"), draw("S~X"));
    }

    @Test
    void anOutsideChangeToACleanMapIsAnUndoStep() throws IOException {
        MapFile.write(start(draw("S.X")), draw("S~~X"));
        act(parts.files::checkOutside);

        await("the reload", () -> bench.document().map().equals(draw("S~~X")));
        window.requireTitle("test.yaml – Koban");
        window.button("Undo").click();
        assertThat(map()).isEqualTo(draw("S.X"));
    }

    @Test
    void aSaveNeverOverwritesAnOutsideChangeUnasked() throws Exception {
        Path file = start(draw("S.X"));
        click(1, 0);
        MapFile.write(file, draw("S~~X"));
        window.button("Save").click();
        await("the refusal", () -> textOf(window.target()).contains("Not saved"));
        awaitNotice("you have unsaved changes too");
        assertThat(MapFile.read(file).map()).isEqualTo(draw("S~~X"));

        chooseInNotice("Keep both, in two tabs");
        assertThat(onEventThread(() ->
                        parts.documents.all().stream().map(MapDocument::map).toList()))
                .containsExactly(draw("S~~X"), draw("STX"));
    }

    @Test
    void aFileBrokenOutsideLeavesTheMapAndIsKeptWhenSavedOver() throws Exception {
        Path file = start(draw("S.X"));
        Files.writeString(file, "grid: |\n  ..?\n");
        act(parts.files::checkOutside);
        awaitNotice("test.yaml:2:5:");

        chooseInNotice("Save mine over it");
        awaitNotice("kept as test.yaml.bak");
        assertThat(MapFile.read(file).map()).isEqualTo(draw("S.X"));
        assertThat(folder.resolve("test.yaml.bak")).hasContent("grid: |\n  ..?\n");
    }

    @Test
    void droppedFilesOpenAndAnUnreadableOneChangesNothing() throws IOException {
        Path first = start(draw("S.X"));
        click(1, 0);
        drop(Files.writeString(folder.resolve("bad.yaml"), "danger: 9\ngrid: ..\n"));
        awaitNotice(folder.resolve("bad.yaml") + ":1:9: ");
        assertThat(map()).isEqualTo(draw("STX"));

        drop(MapFile.write(folder.resolve("good.yaml"), draw("S~X")).path(), first);
        await("a second tab", () -> parts.documents.all().size() == 2);
        window.tabbedPane("maps").requireTabTitles("test.yaml •", "good.yaml");
    }

    @Test
    void aDroppedPackOpensAsLooseFilesInANewFolderBesideIt() throws IOException {
        MapFile sent = MapFile.write(folder.resolve("cave.yaml"), draw("S.T.X"));
        Path pack = folder.resolve("gift.koban");
        SafeFiles.stream(pack, new Packing(sent.path()).content());
        start(draw("S..X"));

        drop(pack);
        dialog("Unpack gift.koban").button("confirm").click();

        await(
                "the first map",
                () -> folder.resolve("gift/cave.yaml").equals(bench.document().file()));
        assertThat(map()).isEqualTo(sent.map());
    }

    private void save() {
        window.button("Save").click();
        await("the save", () -> !bench.document().isModified());
    }

    /** In one event, as a later look at the file may replace the bar between finding its button and clicking it. */
    private void chooseInNotice(String choice) {
        act(() ->
                robot.finder().findByName(parts.notices, choice, JButton.class).doClick(0));
    }

    private void answer(String choice) {
        dialog("Unsaved changes").button(JButtonMatcher.withText(choice)).click();
    }

    private void drop(Path... paths) {
        Transferable dropped = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.equals(DataFlavor.javaFileListFlavor);
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return Arrays.stream(paths).map(Path::toFile).toList();
            }
        };
        act(() -> bench.window()
                .getTransferHandler()
                .importData(new TransferHandler.TransferSupport(bench.window(), dropped)));
    }
}
