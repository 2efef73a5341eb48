package koban.editor.sharing;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import koban.board.widgets.Background;
import koban.board.widgets.FileDialogs;
import koban.board.widgets.LastResort;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.files.MapFiles;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.format.pack.Pack;
import koban.format.text.InputFiles;
import koban.map.TileMap;
import koban.player.levels.ShippedMaps;
import koban.store.SafeFiles;

/** File > Share, and the opening of a pack or the example. Reading and writing happen off the event thread. */
public record Sharing(Workbench bench, OpenDocuments documents, MapFiles files) {
    private static final FileDialogs PACKS = new FileDialogs("Koban packs (.koban)", Pack.EXTENSION);

    public void install() {
        bench.addCommand(Command.of(Menu.FILE, "share", "Share as a pack…", this::share));
        bench.addCommand(Command.of(Menu.HELP, "example", "Open the example campaign…", this::openExample));
        bench.addImporter(this::open);
    }

    private void share() {
        MapDocument front = documents.front();
        files.onceInFile(front, "Save " + front.title() + " to share it", () -> {
            Path file = Objects.requireNonNull(front.file()).normalize();
            Map<Path, TileMap> unsaved = new HashMap<>();
            modified()
                    .forEach(document ->
                            unsaved.put(Objects.requireNonNull(document.file()).normalize(), document.map()));
            Background.run(
                    () -> Itinerary.through(file, unsaved),
                    choices -> offer(choices, unsaved.keySet()),
                    LastResort::report);
        });
    }

    private void offer(List<Itinerary> choices, Set<Path> unsaved) {
        if (choices.isEmpty()) {
            bench.warn("This map's file cannot be read. Save it, and share it then.", List.of());
            return;
        }
        ShareDialog.ask(bench.window(), choices, unsaved).ifPresent(itinerary -> {
            Path first = itinerary.first().file();
            String name = InputFiles.stem(first.toString()) + "." + Pack.EXTENSION;
            PACKS.save(bench.window(), "Share as a pack", first.getParent(), name)
                    .ifPresent(pack -> onceSaved(itinerary, () -> write(first, pack)));
        });
    }

    /** A save that fails says so itself, and ends the sharing. */
    private void onceSaved(Itinerary itinerary, Runnable then) {
        Runnable steps = then;
        for (MapDocument document :
                modified().filter(open -> itinerary.visits(open.file())).toList()) {
            Runnable rest = steps;
            steps = () -> files.save(document, rest);
        }
        files.afterSaves(steps);
    }

    private Stream<MapDocument> modified() {
        return documents.all().stream().filter(document -> document.file() != null && document.isModified());
    }

    private void write(Path first, Path pack) {
        String refused = pack.getFileName() + " was not written";
        bench.tell("Checking the maps for " + pack.getFileName() + "…");
        Background.run(
                () -> {
                    Packing packing = new Packing(first);
                    if (packing.causes().isEmpty()) {
                        SafeFiles.stream(pack, packing.content());
                    }
                    return packing;
                },
                packing -> {
                    if (packing.causes().isEmpty()) {
                        bench.tell("Wrote " + pack.getFileName() + ": " + packing.summary());
                    } else {
                        String folder = first.getParent() + File.separator;
                        bench.tell(refused);
                        bench.warn(
                                refused + ". Mend these first:",
                                packing.causes().stream()
                                        .map(cause -> cause.replace(folder, ""))
                                        .toList());
                    }
                },
                LastResort.unlessIo(why -> bench.warn(refused + ": " + why + ".", List.of())));
    }

    private boolean open(Path file) {
        boolean isPack = Pack.isNamedLikeOne(file.toString());
        if (isPack) {
            Background.run(
                    () -> Pack.open(file),
                    pack -> UnpackDialog.show(
                            bench.window(),
                            String.valueOf(file.getFileName()),
                            file.resolveSibling(InputFiles.stem(file.toString())),
                            folder -> unpack(() -> pack.unpack(folder), folder)),
                    failure -> bench.warn(
                            file.getFileName() + " could not be opened.",
                            String.valueOf(failure.getMessage()).lines().toList()));
        }
        return isPack;
    }

    private void openExample() {
        UnpackDialog.show(
                bench.window(),
                "the example",
                Path.of(System.getProperty("user.home"), ShippedMaps.EXAMPLE),
                folder -> unpack(() -> ShippedMaps.unpackExample(folder), folder));
    }

    private void unpack(Callable<Path> toFirstMap, Path folder) {
        Background.run(
                toFirstMap,
                first -> {
                    bench.tell("Unpacked into " + folder);
                    files.open(List.of(first));
                },
                LastResort.unlessIo(
                        why -> bench.warn("Nothing was unpacked into " + folder + ": " + why + ".", List.of())));
    }
}
