package koban.editor.sharing;

import java.awt.Window;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Consumer;
import koban.board.widgets.FileDialogs;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.store.IoMessages;

/** Asks for the new folder that a pack's maps go into. */
final class UnpackDialog {
    private String inside;
    private String name;

    private UnpackDialog(Path suggested) {
        inside = String.valueOf(suggested.getParent());
        name = String.valueOf(suggested.getFileName());
    }

    static void show(Window owner, String what, Path suggested, Consumer<Path> unpack) {
        UnpackDialog dialog = new UnpackDialog(suggested);
        Form form = Form.forDialog();
        form.note(() -> "To be edited, its maps and pictures are copied into a new folder.");
        form.text("New folder", () -> dialog.name, text -> dialog.name = text.strip());
        form.text("Inside", () -> dialog.inside, text -> dialog.inside = text.strip());
        form.button(
                "Choose another place…",
                () -> FileDialogs.chooseFolder(form, "Make the folder in", suggested.resolveSibling(""))
                        .ifPresent(folder -> {
                            dialog.inside = folder.toString();
                            form.refresh();
                        }));
        FormDialog.show(owner, "Unpack " + what, form, "Unpack", () -> unpack.accept(dialog.folder()));
    }

    private Path folder() {
        try {
            Path parent = Path.of(inside).toAbsolutePath();
            if (name.isEmpty() || inside.isEmpty()) {
                throw new IllegalArgumentException("give the new folder a name and a place");
            }
            if (!Files.isDirectory(parent)) {
                throw new IllegalArgumentException("there is no folder " + inside);
            }
            if (Files.exists(parent.resolve(name))) {
                throw new IllegalArgumentException("\"" + name + "\" is there already. Choose another name");
            }
            return parent.resolve(name);
        } catch (InvalidPathException e) {
            throw new IllegalArgumentException(IoMessages.reason(e), e);
        }
    }
}
