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
import koban.editor.operations.EditRefused;
import koban.format.text.InputFiles;
import org.jspecify.annotations.Nullable;

/** Asks which files to open, or where to save one. */
public final class MapChooser {
    private static final FileNameExtensionFilter MAPS =
            new FileNameExtensionFilter("Koban maps (.yaml, .yml)", "yaml", "yml");

    private static final FileNameExtensionFilter OPENABLE = new FileNameExtensionFilter(
            "Koban maps, Tiled maps and spreadsheets", "yaml", "yml", "tmx", "tmj", "json", "csv", "tsv");

    private MapChooser() {}

    static List<Path> toOpen(Window owner, @Nullable Path folder) {
        return toOpen(owner, "Open", folder, OPENABLE);
    }

    public static List<Path> toOpen(Window owner, String title, @Nullable Path folder, FileNameExtensionFilter kind) {
        JFileChooser chooser = prepared(new JFileChooser(), folder, kind);
        chooser.setDialogTitle(title);
        chooser.setMultiSelectionEnabled(true);
        return chooser.showOpenDialog(owner) == JFileChooser.APPROVE_OPTION
                ? pathsOf(Arrays.asList(chooser.getSelectedFiles()))
                : List.of();
    }

    static Optional<Path> toSave(Window owner, MapDocument document, @Nullable Path folder) {
        return toSave(owner, "Save", document, folder, MAPS);
    }

    /** A name without one of the kind's extensions gets the first. */
    public static Optional<Path> toSave(
            Window owner, String verb, MapDocument document, @Nullable Path folder, FileNameExtensionFilter kind) {
        JFileChooser chooser = prepared(new SaveChooser(kind), folder, kind);
        String title = document.title();
        String name = document.file() == null
                ? fileNameFor(title)
                : hasExtension(title, kind) ? title : InputFiles.stem(title);
        chooser.setDialogTitle(verb + " " + title);
        chooser.setSelectedFile(withExtension(new File(chooser.getCurrentDirectory(), name), kind));
        return chooser.showSaveDialog(owner) == JFileChooser.APPROVE_OPTION
                ? pathsOf(List.of(withExtension(chooser.getSelectedFile(), kind))).stream()
                        .findFirst()
                : Optional.empty();
    }

    static List<Path> pathsOf(List<File> files) {
        try {
            return files.stream().map(file -> file.toPath().toAbsolutePath()).toList();
        } catch (InvalidPathException unspellable) {
            throw new EditRefused("This system cannot have a file named " + unspellable.getInput());
        }
    }

    private static JFileChooser prepared(JFileChooser chooser, @Nullable Path folder, FileNameExtensionFilter kind) {
        chooser.setCurrentDirectory(folder == null ? new File("").getAbsoluteFile() : folder.toFile());
        chooser.setFileFilter(kind);
        return chooser;
    }

    private static String fileNameFor(String title) {
        String plain = title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        return plain.isEmpty() ? "map" : plain;
    }

    private static File withExtension(File file, FileNameExtensionFilter kind) {
        return hasExtension(file.getName(), kind) ? file : new File(file.getPath() + "." + kind.getExtensions()[0]);
    }

    private static boolean hasExtension(String name, FileNameExtensionFilter kind) {
        return name.matches("(?i).*\\.(" + String.join("|", kind.getExtensions()) + ")");
    }

    private static final class SaveChooser extends JFileChooser {
        private final FileNameExtensionFilter kind;

        SaveChooser(FileNameExtensionFilter kind) {
            this.kind = kind;
        }

        @Override
        public void approveSelection() {
            File target = withExtension(getSelectedFile(), kind);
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
