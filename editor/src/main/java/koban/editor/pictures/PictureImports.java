package koban.editor.pictures;

import java.awt.Component;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import koban.board.pictures.PictureFile;
import koban.board.widgets.Background;
import koban.board.widgets.FileDialogs;
import koban.board.widgets.LastResort;
import koban.editor.document.MapDocument;
import koban.editor.files.MapFiles;
import koban.editor.workbench.Workbench;
import koban.format.PictureCopies;
import koban.format.text.InputFiles;
import koban.store.IoMessages;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/** Reads a designer's files and copies them beside the map in front, off the event thread. */
final class PictureImports {
    private static final String FOLDER = "art/";
    private static final FileDialogs DIALOGS = new FileDialogs("Pictures (.png, .jpg)", "png", "jpg", "jpeg");

    /** Work on the disk, given the map's folder. */
    interface Copying<T> {
        T into(Path directory) throws IOException;
    }

    interface Reading<T> {
        T from(PictureFile picture) throws IOException;
    }

    private final Workbench bench;
    private final MapFiles files;
    private @Nullable Path lastFolder;

    PictureImports(Workbench bench, MapFiles files) {
        this.bench = bench;
        this.files = files;
    }

    /** Other formats count too, so that they are refused as pictures and not as maps. */
    static boolean isPicture(Path file) {
        return file.toString().matches("(?is).*\\.(png|jpe?g|gif|bmp|webp|tiff?|svg|heic)");
    }

    static String stem(Path file) {
        return InputFiles.stem(String.valueOf(file.getFileName()));
    }

    static String store(Path directory, String name, byte[] content) throws IOException {
        return PictureCopies.add(directory, FOLDER + name.replaceAll("[:\\\\\\p{Cntrl}]", "-"), content);
    }

    List<Path> ask(Component owner, boolean several) {
        Path folder = lastFolder != null
                ? lastFolder
                : bench.document().map().folder().directory();
        List<Path> chosen = several
                ? DIALOGS.openSeveral(owner, "Choose a picture, or several to vary between", folder)
                : DIALOGS.openOne(owner, "Choose a picture", folder).stream().toList();
        chosen.forEach(file -> lastFolder = file.getParent());
        return chosen;
    }

    <T> void read(Path file, Reading<T> reading, Consumer<T> then) {
        bench.tell("Reading " + file.getFileName() + "…");
        Background.run(() -> read(file, reading), then, failed(bench.window()));
    }

    void bring(Component owner, List<Path> pictures, Consumer<List<String>> then) {
        copy(
                owner,
                directory -> {
                    List<String> paths = new ArrayList<>();
                    for (Path picture : pictures) {
                        read(picture, PictureFile::size);
                        Path real = picture.toRealPath();
                        Path home = directory.toRealPath();
                        String inside =
                                real.startsWith(home) ? home.relativize(real).toString() : "";
                        paths.add(
                                MapFolder.staysInside(inside)
                                        ? MapFolder.plain(inside)
                                        : store(
                                                directory,
                                                String.valueOf(picture.getFileName()),
                                                Files.readAllBytes(real)));
                    }
                    return paths;
                },
                then);
    }

    /** A map that has no file is saved first, so that neither a crash nor a full temporary folder loses its pictures. */
    <T> void copy(Component owner, Copying<T> work, Consumer<T> then) {
        MapDocument document = bench.document();
        files.onceInFile(document, "Save the map first: its pictures are kept beside it", () -> {
            Path directory = Objects.requireNonNull(document.map().folder().directory());
            Background.run(
                    () -> work.into(directory),
                    result -> {
                        if (document.equals(bench.document())) {
                            then.accept(result);
                        } else {
                            bench.tell(
                                    "The picture was not used, since " + document.title() + " is no longer in front.");
                        }
                    },
                    failed(owner));
        });
    }

    private static <T> T read(Path file, Reading<T> reading) throws IOException {
        try {
            Path real = file.toRealPath();
            try (PictureFile picture = PictureFile.open(MapFolder.around(real), String.valueOf(real.getFileName()))) {
                return reading.from(picture);
            }
        } catch (IOException e) {
            throw new IOException("the file " + file.getFileName() + " cannot be shown, as " + IoMessages.reason(e), e);
        }
    }

    /** A dialog may hide the bar over the board. */
    private Consumer<Exception> failed(Component owner) {
        return LastResort.unlessIo(why -> {
            String message = "The picture was not used: " + why + ".";
            if (SwingUtilities.getWindowAncestor(owner) instanceof JDialog dialog) {
                JOptionPane.showMessageDialog(dialog, message, "Koban", JOptionPane.WARNING_MESSAGE);
            } else {
                bench.warn(message, List.of());
            }
        });
    }
}
