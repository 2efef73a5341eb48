package koban.editor.files;

import java.awt.Window;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;
import koban.editor.document.MapDocument;
import koban.editor.edit.Refusal;
import org.jspecify.annotations.Nullable;

/** Asks which map files to open, or where to save one. */
final class MapChooser {
    private MapChooser() {}

    static List<Path> toOpen(Window owner, @Nullable Path folder) {
        JFileChooser chooser = prepared(new JFileChooser(), folder);
        chooser.setMultiSelectionEnabled(true);
        return chooser.showOpenDialog(owner) == JFileChooser.APPROVE_OPTION
                ? pathsOf(Arrays.asList(chooser.getSelectedFiles()))
                : List.of();
    }

    static Optional<Path> toSave(Window owner, MapDocument document, @Nullable Path folder) {
        JFileChooser chooser = prepared(new SaveChooser(), folder);
        String name = document.file() == null ? fileNameFor(document.title()) : document.title();
        chooser.setDialogTitle("Save " + document.title());
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), name));
        return chooser.showSaveDialog(owner) == JFileChooser.APPROVE_OPTION
                ? pathsOf(List.of(withExtension(chooser.getSelectedFile()))).stream()
                        .findFirst()
                : Optional.empty();
    }

    static List<Path> pathsOf(List<File> files) {
        try {
            return files.stream().map(file -> file.toPath().toAbsolutePath()).toList();
        } catch (InvalidPathException unspellable) {
            throw new Refusal("This system cannot have a file named " + unspellable.getInput());
        }
    }

    private static JFileChooser prepared(JFileChooser chooser, @Nullable Path folder) {
        chooser.setCurrentDirectory(folder == null ? new File("").getAbsoluteFile() : folder.toFile());
        chooser.setFileFilter(new FileNameExtensionFilter("Koban maps (.yaml, .yml)", "yaml", "yml"));
        return chooser;
    }

    private static String fileNameFor(String title) {
        String plain = title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        return (plain.isEmpty() ? "map" : plain) + ".yaml";
    }

    private static File withExtension(File file) {
        return file.getName().matches("(?i).*\\.ya?ml") ? file : new File(file.getPath() + ".yaml");
    }

    private static final class SaveChooser extends JFileChooser {
        @Override
        public void approveSelection() {
            File target = withExtension(getSelectedFile());
            if (!target.exists() || mayReplace(target)) {
                super.approveSelection();
            }
        }

        private boolean mayReplace(File target) {
            String[] choices = {"Replace", "Cancel"};
            return 0
                    == JOptionPane.showOptionDialog(
                            this,
                            target.getName() + " already exists. Replace it?",
                            "Replace the file",
                            JOptionPane.DEFAULT_OPTION,
                            JOptionPane.WARNING_MESSAGE,
                            null,
                            choices,
                            choices[1]);
        }
    }
}
