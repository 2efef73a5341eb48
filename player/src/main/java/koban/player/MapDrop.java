package koban.player;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.TransferHandler;

/** Opens the first file that is dropped on the window. */
final class MapDrop extends TransferHandler {
    private final transient Consumer<Path> open;

    MapDrop(Consumer<Path> open) {
        this.open = open;
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        boolean files = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
        if (files && drop.isDrop()) {
            // A file manager may take the usual action, a move, as leave to delete the file.
            drop.setDropAction((drop.getSourceDropActions() & COPY) == 0 ? drop.getDropAction() : COPY);
        }
        return files;
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            List<?> files = (List<?>) drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            files.stream().findFirst().ifPresent(file -> open.accept(((File) file).toPath()));
            return !files.isEmpty();
        } catch (UnsupportedFlavorException | IOException | InvalidPathException e) {
            return false;
        }
    }
}
