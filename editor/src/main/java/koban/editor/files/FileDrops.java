package koban.editor.files;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import javax.swing.TransferHandler;
import koban.editor.workbench.Workbench;

/** Opens the files that are dropped on the window. */
final class FileDrops extends TransferHandler {
    private final Workbench bench;
    private final MapFiles files;

    FileDrops(Workbench bench, MapFiles files) {
        this.bench = bench;
        this.files = files;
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

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            List<?> dropped = (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            files.open(dropped.stream()
                    .map(file -> ((File) file).toPath().toAbsolutePath())
                    .toList());
            return true;
        } catch (UnsupportedFlavorException | IOException | InvalidPathException failure) {
            bench.warn("What was dropped could not be opened. Try File > Open.", List.of());
            return false;
        }
    }
}
