package koban.editor.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import koban.board.widgets.FileDialogs;
import koban.board.widgets.LastResort;
import koban.editor.controls.Notice;
import koban.editor.controls.Notice.Choice;
import koban.editor.controls.NoticeBars;
import koban.editor.controls.SerialWorker;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.workbench.Workbench;
import koban.format.MapFile;
import koban.map.MapPictures;
import koban.map.TileMap;
import koban.store.IoMessages;
import org.jspecify.annotations.Nullable;

/** Opens and saves documents, off the event thread, and reports whatever goes wrong. */
public final class MapFiles {
    private static final int MOST_RECENT = 10;

    private final Workbench bench;
    private final OpenDocuments documents;
    private final NoticeBars notices;
    private final SerialWorker disk = new SerialWorker("koban-disk");
    private final Map<MapDocument, DiskLink> links = new WeakHashMap<>();
    private final OutsideChanges outside;
    private Predicate<Path> importers = path -> false;
    private List<Path> recent;
    private int savesUnderWay;

    public MapFiles(Workbench bench, OpenDocuments documents, NoticeBars notices, List<Path> recentFiles) {
        this.bench = bench;
        this.documents = documents;
        this.notices = notices;
        this.recent = List.copyOf(recentFiles);
        this.outside = new OutsideChanges(bench, documents, notices, this);
    }

    /** The files opened or saved most lately, the latest first. */
    public List<Path> recent() {
        return recent;
    }

    public void addImporter(Predicate<Path> importer) {
        importers = importers.or(importer);
    }

    public void open(List<Path> paths) {
        List<Path> maps = paths.stream().filter(importers.negate()).toList();
        if (!maps.isEmpty()) {
            disk.run(
                    () -> LoadedFiles.read(maps),
                    this::show,
                    LastResort.unlessIo(why -> bench.warn("That could not be opened: " + why + ".", List.of())));
        }
    }

    /** {@code then} runs once the map is in front. */
    public void open(Path map, Runnable then) {
        open(List.of(map));
        disk.afterAll(() -> documentAt(map).ifPresent(document -> then.run()));
    }

    /** Gives each file a tab, or brings forward the one that it has. */
    public void show(LoadedFiles loaded) {
        loaded.files().forEach(file -> documents.show(documentAt(file.path()).orElseGet(() -> add(file))));
        loaded.files().forEach(file -> remember(file.path()));
        loaded.notices().forEach(notices::show);
    }

    /** Gives a map with no file a tab. */
    public void add(MapDocument document) {
        List<MapDocument> before = documents.all();
        documents.add(document);
        MapDocument first = before.get(0);
        if (before.size() == 1 && first.file() == null && !first.isModified() && first.stepCount() == 0) {
            documents.remove(first);
        }
    }

    /**
     * Opens recovered work as an unsaved step on top of its file, unless that has other unsaved work. A file that has
     * changed or gone meanwhile is met as if the map had been open all along.
     */
    public void restore(RecoveredWork work) {
        Path path = work.path();
        if (path == null || documentAt(path).filter(MapDocument::isModified).isPresent()) {
            bench.openUntitled(work.map());
            return;
        }
        MapFile file = work.file();
        MapDocument document = documentAt(path).orElseGet(() -> {
            MapDocument fresh = new MapDocument(file == null ? work.map() : file.map());
            add(fresh);
            return fresh;
        });
        forget(document);
        links.put(document, DiskLink.recovered(path, file, work.basis()));
        document.markSaved(path, file != null && work.basis() == RecoveredWork.Basis.SAME ? file.map() : null);
        document.edit("Restore unsaved work", old -> work.map());
        documents.show(document);
        remember(path);
        outside.look(document);
    }

    /** Looks once for files that another program has changed. */
    public void checkOutside() {
        outside.check();
    }

    /** Runs once the document has a file, which it may ask for. */
    public void onceInFile(MapDocument document, String title, Runnable then) {
        if (document.file() == null) {
            saveAs(document, title, then);
        } else {
            then.run();
        }
    }

    /** {@code then} runs only once the map is safely in a file. */
    public void save(MapDocument document, Runnable then) {
        Path file = document.file();
        if (file == null) {
            saveAs(document, then);
        } else {
            saveTo(document, file, then);
        }
    }

    void saveAs(MapDocument document, Runnable then) {
        saveAs(document, "Save " + document.title(), then);
    }

    private void saveAs(MapDocument document, String title, Runnable then) {
        FileDialogs.MAPS
                .save(bench.window(), title, folder(), document.fileName())
                .ifPresent(target -> {
                    if (documentAt(target)
                            .filter(other -> !other.equals(document))
                            .isPresent()) {
                        bench.warn(
                                target.getFileName()
                                        + " is open in another tab. Close that first, or choose another name.",
                                List.of());
                    } else {
                        saveTo(document, target, then);
                    }
                });
    }

    void overwrite(MapDocument document, Path file) {
        DiskLink link = linkOf(document);
        TileMap map = document.map();
        write(document, file, () -> Optional.of(link.overwrite(file, map)), () -> {});
    }

    /** Runs at once, or where a save is under way, once that has ended one way or the other. */
    public void afterSaves(Runnable then) {
        if (savesUnderWay == 0) {
            then.run();
        } else {
            disk.afterAll(then);
        }
    }

    /** Where a file chooser should start. */
    @Nullable
    Path folder() {
        Path near = documents.front().map().folder().nearestDirectory();
        return near != null
                ? near
                : recent.stream().findFirst().map(Path::getParent).orElse(null);
    }

    SerialWorker disk() {
        return disk;
    }

    DiskLink linkOf(MapDocument document) {
        return links.computeIfAbsent(document, untitled -> new DiskLink(null));
    }

    private void saveTo(MapDocument document, Path target, Runnable then) {
        DiskLink link = linkOf(document);
        TileMap map = document.map();
        write(document, target, () -> link.save(target, map), then);
    }

    private void write(MapDocument document, Path target, Callable<Optional<MapFile.Saved>> work, Runnable then) {
        TileMap asked = document.map();
        savesUnderWay++;
        disk.run(
                work,
                outcome -> {
                    savesUnderWay--;
                    if (outcome.isEmpty()) {
                        bench.tell("Not saved: " + document.title() + " has changed outside Koban.");
                        outside.look(document);
                    } else {
                        takeOnNewPaths(document, asked, outcome.get().file().map());
                        saved(document, outcome.get());
                        then.run();
                    }
                },
                failure -> {
                    savesUnderWay--;
                    failedToSave(document, target, failure);
                });
    }

    /** A picture that was taken to another folder has a new name there if its own was taken. */
    private static void takeOnNewPaths(MapDocument document, TileMap asked, TileMap written) {
        List<String> before = List.copyOf(asked.pictures());
        List<String> after = List.copyOf(written.pictures());
        if (!before.equals(after)) {
            // The map may have been edited while it was being saved.
            UnaryOperator<String> rename = path -> before.contains(path) ? after.get(before.indexOf(path)) : path;
            document.edit(
                    "Take the pictures along",
                    map -> before.size() == after.size()
                            ? MapPictures.renamed(map, rename)
                            : map.equals(asked) ? written : map);
        }
    }

    private void saved(MapDocument document, MapFile.Saved saved) {
        document.markSaved(saved.file().path(), saved.file().map());
        remember(saved.file().path());
        forget(document);
        bench.tell("Saved " + document.title());
        saved.notice().ifPresent(notice -> bench.warn(notice, List.of()));
    }

    /** Takes down the notices about a document's file. */
    void forget(MapDocument document) {
        notices.dismiss(document);
        notices.dismiss(linkOf(document));
    }

    private void failedToSave(MapDocument document, Path target, Exception failure) {
        String reason = failure instanceof IOException io ? IoMessages.reason(io) : "Koban has a fault of its own";
        notices.show(new Notice(
                document,
                target.getFileName() + " was not saved: " + reason
                        + ". Your work is still here, and the file is as it was.",
                List.of(),
                List.of(
                        new Choice("Try again", () -> saveTo(document, target, () -> {})),
                        new Choice("Save elsewhere…", () -> saveAs(document, () -> {})))));
        if (!(failure instanceof IOException)) {
            LastResort.report(failure);
        }
    }

    private void remember(Path file) {
        recent = Stream.concat(Stream.of(file.normalize()), recent.stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
    }

    private MapDocument add(MapFile file) {
        MapDocument document = new MapDocument(file.map());
        document.markSaved(file.path(), file.map());
        links.put(document, new DiskLink(file));
        add(document);
        return document;
    }

    Optional<MapDocument> documentAt(Path path) {
        return documents.all().stream()
                .filter(document ->
                        document.file() != null && document.file().normalize().equals(path.normalize()))
                .findFirst();
    }
}
