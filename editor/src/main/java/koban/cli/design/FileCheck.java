package koban.cli.design;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import koban.editor.checking.Located;
import koban.editor.checking.MapCheck;
import koban.format.FileKind;
import koban.format.MapFile;
import koban.format.PackManifest;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.format.pack.MapChain;
import koban.format.pack.Pack;
import koban.format.text.InputFiles;

/** Checks the maps in files, folders and packs. */
final class FileCheck {
    private final BiConsumer<String, List<Located>> report;
    private boolean reported;

    private FileCheck(BiConsumer<String, List<Located>> report) {
        this.report = report;
    }

    /** Reports on a file, on each map of a pack, or on each YAML file in and below a folder, which must hold one. */
    static void run(Path path, BiConsumer<String, List<Located>> report) {
        FileCheck check = new FileCheck(report);
        if (Files.isDirectory(path)) {
            check.folder(path);
        } else {
            check.file(path);
        }
        if (!check.reported) {
            check.unreadable(List.of(new Problem(path.toString(), "this folder holds no .yaml or .yml file")));
        }
    }

    /** Hidden entries are other tools' business, and a link to a folder could lead in a circle. */
    private void folder(Path folder) {
        for (Path entry : entries(folder)) {
            if (String.valueOf(entry.getFileName()).startsWith(".")) {
                continue;
            }
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                folder(entry);
            } else if (FileKind.of(entry).orElse(null) == FileKind.YAML && !isManifest(entry)) {
                file(entry);
            }
        }
    }

    private List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            unreadable(new UnreadableMapException(folder, e).problems());
        } catch (UncheckedIOException e) {
            unreadable(new UnreadableMapException(folder, Objects.requireNonNull(e.getCause())).problems());
        }
        return List.of();
    }

    /** A pack that was unzipped leaves this among its maps. */
    private static boolean isManifest(Path file) {
        try {
            return file.endsWith(PackManifest.NAME)
                    && !PackManifest.read(InputFiles.read(file), PackManifest.NAME)
                            .isEmpty();
        } catch (IOException | UnreadableMapException e) {
            return false;
        }
    }

    private void file(Path path) {
        try {
            if (Pack.isNamedLikeOne(path.toString())) {
                pack(Pack.open(path));
            } else {
                send(path.toString(), MapCheck.of(MapFile.read(path).reading(), next -> isBeside(path, next)));
            }
        } catch (UnreadableMapException e) {
            unreadable(e.problems());
        }
    }

    private void pack(Pack pack) {
        MapChain.Break broken = pack.forEachMap((path, map) ->
                        send(pack.nameOf(path), MapCheck.of(map, next -> pack.has(MapChain.beside(path, next)))))
                .broken();
        // The map before one that is missing has said so.
        if (broken != null && pack.has(broken.path())) {
            unreadable(broken.problems());
        }
    }

    private static boolean isBeside(Path path, String name) {
        try {
            return Files.isRegularFile(path.resolveSibling(name.replace('\\', '/')));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private void unreadable(List<Problem> problems) {
        send(problems.get(0).file(), problems.stream().map(Located::unreadable).toList());
    }

    private void send(String file, List<Located> found) {
        reported = true;
        report.accept(file, found);
    }
}
