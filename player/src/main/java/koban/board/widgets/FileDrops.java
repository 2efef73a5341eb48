package koban.board.widgets;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.TransferHandler;

/** Opens the files that are dropped on the window. */
public final class FileDrops extends TransferHandler {
    private final Consumer<List<Path>> open;
    private final Runnable failed;

    public FileDrops(Consumer<List<Path>> open, Runnable failed) {
        this.open = open;
        this.failed = failed;
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        boolean wanted = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
        // Accepting a move would let a file manager delete the file.
        if (wanted && drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
            drop.setDropAction(COPY);
        }
        return wanted;
    }

    public static List<Path> paths(Transferable dropped) throws UnsupportedFlavorException, IOException {
        return ((List<?>) dropped.getTransferData(DataFlavor.javaFileListFlavor))
                .stream().map(file -> ((File) file).toPath().toAbsolutePath()).toList();
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            open.accept(paths(drop.getTransferable()));
            return true;
        } catch (UnsupportedFlavorException | IOException | InvalidPathException failure) {
            failed.run();
            return false;
        }
    }
}
