package koban.editor.menus;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import koban.board.widgets.LastResort;
import koban.editor.controls.SerialWorker;
import koban.editor.document.EditState;
import koban.editor.operations.Block;
import koban.editor.operations.EditRefused;
import koban.editor.tools.Toolbox;
import koban.editor.workbench.Workbench;
import koban.format.UnreadableMapException;
import koban.format.text.Numbers;
import koban.store.IoMessages;
import koban.store.MapFolder;

/** Blocks of tiles to and from the system's clipboard, which another program may keep waiting. */
final class TileClipboard {
    private final Workbench bench;
    private final Toolbox toolbox;
    private final SerialWorker worker = new SerialWorker("koban-clipboard");

    // The clipboard's text does not say where its pictures lie. These two belong to the worker.
    private String lastCopied = "";
    private MapFolder lastFolder = MapFolder.NOWHERE;

    TileClipboard(Workbench bench, Toolbox toolbox) {
        this.bench = bench;
        this.toolbox = toolbox;
    }

    void copy(EditState state, Runnable then) {
        worker.run(
                () -> {
                    String text = BlockText.write(Block.copy(state.map(), state.target()));
                    system().setContents(new StringSelection(text), null);
                    lastCopied = text;
                    lastFolder = state.map().folder();
                    return state.target().size();
                },
                tiles -> {
                    bench.tell("Copied " + Numbers.counted(tiles, "tile"));
                    then.run();
                },
                this::explain);
    }

    /** Puts the clipboard's block in hand, for a click to lay down. */
    void paste() {
        Path directory = bench.document().map().folder().directory();
        worker.run(
                () -> {
                    String text = (String) system().getData(DataFlavor.stringFlavor);
                    Block block = BlockText.read(text);
                    boolean isOurs =
                            text.lines().toList().equals(lastCopied.lines().toList());
                    try {
                        return isOurs && directory != null ? block.carried(lastFolder, directory) : block;
                    } catch (IOException failure) {
                        throw new EditRefused(
                                "The pictures of these tiles cannot be copied: " + IoMessages.reason(failure) + ".");
                    }
                },
                toolbox::hold,
                this::explain);
    }

    private void explain(Exception failure) {
        if (failure instanceof UnreadableMapException) {
            bench.warn(
                    "The clipboard holds neither tiles nor a block of costs.",
                    String.valueOf(failure.getMessage()).lines().toList());
        } else if (failure instanceof EditRefused) {
            bench.warn(String.valueOf(failure.getMessage()), List.of());
        } else if (failure instanceof UnsupportedFlavorException) {
            bench.tell("There is nothing to paste.");
        } else if (failure instanceof IllegalStateException || failure instanceof IOException) {
            bench.tell("The clipboard is not to be had just now. Try again.");
        } else {
            LastResort.report(failure);
        }
    }

    private static Clipboard system() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }
}
