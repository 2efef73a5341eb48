package koban.board.widgets;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.SystemFileChooser;
import com.formdev.flatlaf.util.SystemFileChooser.ApproveContext;
import com.formdev.flatlaf.util.SystemFileChooser.FileNameExtensionFilter;
import java.awt.Component;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.logging.Logger;
import javax.swing.JOptionPane;
import koban.format.pack.Pack;
import koban.store.IoMessages;
import org.jspecify.annotations.Nullable;

/** The system's dialogs for files of one kind. With no folder they start in the current one; every path is absolute. */
public final class FileDialogs {
    public static final FileDialogs MAPS = new FileDialogs("Koban maps (.yaml, .yml)", "yaml", "yml");

    public static final FileDialogs PLAYABLE =
            new FileDialogs("Koban maps and packs (.yaml, .yml, .koban)", "yaml", "yml", Pack.EXTENSION, "zip");

    private static final Logger FLATLAF_LOG = Logger.getLogger(FlatLaf.class.getName());

    static {
        // Without GTK 3, FlatLaf shows Swing's dialog, and would print a stack trace about it.
        FLATLAF_LOG.setFilter(entry -> !(entry.getThrown() instanceof UnsatisfiedLinkError));
    }

    private final FileNameExtensionFilter kind;

    /** A name that is saved without one of the extensions gets the first. */
    public FileDialogs(String description, String... extensions) {
        kind = new FileNameExtensionFilter(description, extensions);
    }

    public Optional<Path> openOne(Component owner, String title, @Nullable Path folder) {
        return open(owner, chooser(title, folder)).stream().findFirst();
    }

    public List<Path> openSeveral(Component owner, String title, @Nullable Path folder) {
        SystemFileChooser chooser = chooser(title, folder);
        chooser.setMultiSelectionEnabled(true);
        return open(owner, chooser);
    }

    public static Optional<Path> chooseFolder(Component owner, String title, Path start) {
        SystemFileChooser chooser = new SystemFileChooser(start.toFile());
        chooser.setDialogTitle(title);
        chooser.setFileSelectionMode(SystemFileChooser.DIRECTORIES_ONLY);
        return open(owner, chooser).stream().findFirst();
    }

    /** Offers a name, with this kind's extension in place of another, and asks before a file is replaced. */
    public Optional<Path> save(Component owner, String title, @Nullable Path folder, String name) {
        SystemFileChooser chooser = chooser(title, folder);
        String offered = hasExtension(name) ? name : name.replaceFirst("(?<=.)\\.[^.]*$", "");
        chooser.setSelectedFile(withExtension(new File(chooser.getCurrentDirectory(), offered)));
        chooser.setApproveCallback(
                (files, dialog) -> answer(canBeNamed(files, dialog) && mayReplace(files[0], dialog)));
        return chooser.showSaveDialog(owner) == SystemFileChooser.APPROVE_OPTION
                ? Optional.of(pathOf(withExtension(chooser.getSelectedFile())))
                : Optional.empty();
    }

    private SystemFileChooser chooser(String title, @Nullable Path folder) {
        SystemFileChooser chooser =
                new SystemFileChooser(folder == null ? new File("").getAbsoluteFile() : folder.toFile());
        chooser.setDialogTitle(title);
        chooser.setFileFilter(kind);
        return chooser;
    }

    private static List<Path> open(Component owner, SystemFileChooser chooser) {
        chooser.setApproveCallback((files, dialog) -> answer(canBeNamed(files, dialog)));
        if (chooser.showOpenDialog(owner) != SystemFileChooser.APPROVE_OPTION) {
            return List.of();
        }
        return chooser.isMultiSelectionEnabled()
                ? Arrays.stream(chooser.getSelectedFiles())
                        .map(FileDialogs::pathOf)
                        .toList()
                : List.of(pathOf(chooser.getSelectedFile()));
    }

    /** The dialog itself asks only about the name as it was typed. */
    private boolean mayReplace(File typed, ApproveContext dialog) {
        File target = withExtension(typed);
        if (target.equals(typed) || !target.exists()) {
            return true;
        }
        String question = target.getName() + " already exists. Replace it?";
        return dialog.showMessageDialog(JOptionPane.WARNING_MESSAGE, question, null, 1, "Replace", "Cancel") == 0;
    }

    private static boolean canBeNamed(File[] files, ApproveContext dialog) {
        try {
            Arrays.stream(files).forEach(FileDialogs::pathOf);
            return true;
        } catch (InvalidPathException bad) {
            dialog.showMessageDialog(
                    JOptionPane.ERROR_MESSAGE, bad.getInput() + ": " + IoMessages.reason(bad), null, 0);
            return false;
        }
    }

    private static int answer(boolean approved) {
        return approved ? SystemFileChooser.APPROVE_OPTION : SystemFileChooser.CANCEL_OPTION;
    }

    private static Path pathOf(File file) {
        return file.toPath().toAbsolutePath();
    }

    private File withExtension(File file) {
        return hasExtension(file.getName()) ? file : new File(file.getPath() + "." + kind.getExtensions()[0]);
    }

    private boolean hasExtension(String name) {
        return name.matches("(?i).*\\.(" + String.join("|", kind.getExtensions()) + ")");
    }
}
