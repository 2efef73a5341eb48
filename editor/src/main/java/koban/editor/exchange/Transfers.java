package koban.editor.exchange;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import koban.board.MapImage;
import koban.board.widgets.Background;
import koban.board.widgets.FileDialogs;
import koban.board.widgets.LastResort;
import koban.editor.controls.SerialWorker;
import koban.editor.workbench.Workbench;
import koban.format.FileKind;
import koban.format.Imported;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.format.csv.CostTable;
import koban.format.tiled.TiledMap;
import koban.format.tiled.TmxExport;
import koban.map.TileMap;
import koban.prose.GameWords;
import org.jspecify.annotations.Nullable;

/** Asks for a file, reads or writes it off the event thread, and says how that went. */
final class Transfers {
    interface Export {
        /** Gives what the designer should know of the result. */
        List<String> write(Path file, TileMap map) throws IOException;
    }

    private final Workbench bench;
    private final PictureOptions picture = new PictureOptions();
    private final ExportedFiles files = new ExportedFiles();
    // Quitting must not cut an export short, as it would a background job.
    private final SerialWorker writer = new SerialWorker("koban-export");
    private @Nullable Path lastFolder;

    Transfers(Workbench bench) {
        this.bench = bench;
    }

    void chooseImport() {
        FileDialogs dialogs = new FileDialogs(
                "Tiled maps and spreadsheets (.tmx, .tmj, .json, .csv, .tsv)", "tmx", "tmj", "json", "csv", "tsv");
        for (Path file : dialogs.openSeveral(bench.window(), "Import", folder())) {
            if (!importFile(file)) {
                bench.warn(file.getFileName() + " is neither a Tiled map nor a table. Try File > Open.", List.of());
            }
        }
    }

    /** False for a file of another kind. */
    boolean importFile(Path file) {
        FileKind kind = FileKind.of(file).orElse(FileKind.YAML);
        if (kind == FileKind.YAML) {
            return false;
        }
        lastFolder = file.getParent();
        bench.tell("Reading " + file.getFileName() + "…");
        if (kind == FileKind.TABLE) {
            Background.run(
                    () -> CostTable.read(file),
                    imported -> open(file, imported),
                    failure -> notImported(file, failure));
        } else {
            Background.run(
                    () -> TiledMap.read(file),
                    tiled -> new TiledDialog(tiled, imported -> open(file, imported))
                            .show(bench.window(), "Import " + file.getFileName()),
                    failure -> notImported(file, failure));
        }
        return true;
    }

    void exportTiled() {
        export(new FileDialogs("Tiled maps (.tmx)", "tmx"), (file, map) -> {
            TmxExport.write(file, map, TilesetImage::png, files::write);
            return List.of();
        });
    }

    void exportTable() {
        export(new FileDialogs("Spreadsheets (.csv, .tsv)", "csv", "tsv"), (file, map) -> {
            files.write(file, CostTable.bytes(file, map));
            return CostTable.leftOut(map);
        });
    }

    void exportPicture() {
        picture.ask(
                bench.window(),
                bench.document().map(),
                chosen -> export(new FileDialogs("Pictures (.png)", "png"), (file, map) -> {
                    MapImage.write(file, chosen.scene(map), chosen.tile(), chosen.layers());
                    return List.of();
                }));
    }

    void export(FileDialogs dialogs, Export export) {
        TileMap map = bench.document().map();
        dialogs.save(
                        bench.window(),
                        "Export " + bench.document().title(),
                        folder(),
                        bench.document().fileName())
                .ifPresent(file -> {
                    lastFolder = file.getParent();
                    bench.tell("Exporting " + file.getFileName() + "…");
                    writer.run(() -> export.write(file, map), notes -> exported(file, notes), notExported(file));
                });
    }

    private void open(Path file, Imported imported) {
        bench.openUntitled(imported.map());
        report(
                "Imported " + file.getFileName(),
                imported.notes().stream().map(Problem::message).toList());
    }

    private void exported(Path file, List<String> notes) {
        String kept = files.takeBackup(file)
                .map(backup -> " (the old file is kept as " + backup.getFileName() + ")")
                .orElse("");
        report("Exported " + file.getFileName() + kept, notes);
    }

    private void report(String done, List<String> notes) {
        bench.tell(done);
        if (!notes.isEmpty()) {
            bench.warn(
                    done + ", but not all of it could be carried over.",
                    notes.stream().map(GameWords::capital).toList());
        }
    }

    private void notImported(Path file, Exception failure) {
        if (failure instanceof UnreadableMapException unreadable) {
            bench.warn(
                    file.getFileName() + " could not be imported.",
                    unreadable.problems().stream().map(Problem::toString).toList());
        } else {
            LastResort.report(failure);
        }
    }

    private Consumer<Exception> notExported(Path file) {
        return LastResort.unlessIo(
                why -> bench.warn(file.getFileName() + " was not exported: " + why + ".", List.of()));
    }

    private @Nullable Path folder() {
        Path file = bench.document().file();
        return lastFolder != null || file == null ? lastFolder : file.getParent();
    }
}
