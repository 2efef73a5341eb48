package koban.editor.controls;

import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.dnd.DnDConstants;
import java.awt.dnd.DropTarget;
import java.awt.dnd.DropTargetAdapter;
import java.awt.dnd.DropTargetDragEvent;
import java.awt.dnd.DropTargetDropEvent;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import koban.board.widgets.FileDrops;

/** Takes the files that are dropped on one control, which keeps its own copy and paste. */
public final class PictureDrops extends DropTargetAdapter {
    private final BiConsumer<List<Path>, Point> take;

    private PictureDrops(BiConsumer<List<Path>, Point> take) {
        this.take = take;
    }

    public static void on(JComponent control, BiConsumer<List<Path>, Point> take) {
        if (!GraphicsEnvironment.isHeadless()) {
            // Accepting a move would let a file manager delete the file.
            control.setDropTarget(new DropTarget(control, DnDConstants.ACTION_COPY, new PictureDrops(take)));
        }
    }

    @Override
    public void dragOver(DropTargetDragEvent drag) {
        if (drag.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
            drag.acceptDrag(DnDConstants.ACTION_COPY);
        } else {
            drag.rejectDrag();
        }
    }

    @Override
    public void drop(DropTargetDropEvent drop) {
        drop.acceptDrop(DnDConstants.ACTION_COPY);
        try {
            List<Path> files = FileDrops.paths(drop.getTransferable());
            drop.dropComplete(true);
            // A dialog opened now would hold up the program that the files came from.
            SwingUtilities.invokeLater(() -> take.accept(files, drop.getLocation()));
        } catch (UnsupportedFlavorException | IOException | InvalidPathException failure) {
            drop.dropComplete(false);
        }
    }
}
