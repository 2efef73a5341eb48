package koban.editor.recovery;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import koban.board.widgets.LastResort;
import koban.editor.controls.Notice;
import koban.editor.controls.Notice.Choice;
import koban.editor.controls.NoticeBars;
import koban.editor.controls.SerialWorker;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.files.RecoveredWork;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of each unsaved map away from its real file, and offers back those that a killed editor left. */
public final class Recovery {
    private final Path root;
    private final OpenDocuments documents;
    private final NoticeBars notices;
    private final SerialWorker worker = new SerialWorker("koban-recovery");
    private final Map<MapDocument, String> names = new WeakHashMap<>();
    private int lastName;
    private Map<String, RecoveryCopy> kept = Map.of();
    private boolean writing;
    private boolean warned;

    // Only the worker touches these two.
    private @Nullable CopyFolder own;
    private @Nullable AbandonedCopies abandoned;

    public Recovery(Path root, OpenDocuments documents, NoticeBars notices) {
        this.root = root;
        this.documents = documents;
        this.notices = notices;
    }

    /** {@code restore} opens a map as unsaved work, over its file where it has one. */
    public void offerAbandoned(Consumer<RecoveredWork> restore) {
        worker.run(
                () -> {
                    abandoned = AbandonedCopies.claim(root);
                    return abandoned;
                },
                found -> offer(found, restore),
                warning("Koban could not look for unsaved work"));
    }

    /** Brings the copies up to date. Call it every few seconds. */
    public void keepCopies() {
        Map<String, RecoveryCopy> copies = unsaved();
        if (writing || copies.equals(kept)) {
            return;
        }
        writing = true;
        worker.run(
                () -> hold(copies),
                held -> {
                    writing = false;
                    warned = false;
                    kept = held;
                    notices.dismiss(this);
                },
                failure -> {
                    writing = false;
                    if (!warned) {
                        warning("Koban cannot keep its safety copy of your unsaved work")
                                .accept(failure);
                    }
                    warned = true;
                });
    }

    /** Once the designer has saved or given up every map, the copies go. Otherwise they stay for the next start. */
    public void stop(boolean settled, Runnable then) {
        Map<String, RecoveryCopy> copies = settled ? Map.of() : unsaved();
        worker.run(
                () -> {
                    if (abandoned != null) {
                        abandoned.release();
                    }
                    hold(copies);
                    if (own != null) {
                        own.release();
                    }
                    return true;
                },
                done -> {},
                warning("Koban could not tidy its safety copies"));
        worker.afterAll(then);
    }

    private void offer(AbandonedCopies found, Consumer<RecoveredWork> restore) {
        if (!found.troubles().isEmpty()) {
            notices.show(Notice.of("Some unsaved work from an earlier run could not be read.", found.troubles()));
        }
        if (found.works().isEmpty()) {
            return;
        }
        String titles = found.works().stream().map(RecoveredWork::title).collect(Collectors.joining(", "));
        Runnable restoreAll = () -> {
            found.works().forEach(restore);
            replace(found);
        };
        notices.show(new Notice(
                found.lockers(),
                "Koban was stopped with unsaved work in " + titles + ".",
                List.of(),
                List.of(new Choice("Restore", restoreAll), new Choice("Throw it away", () -> replace(found)))));
    }

    /** The old copies go only once this editor's own are on the disk. */
    private void replace(AbandonedCopies found) {
        Map<String, RecoveryCopy> copies = unsaved();
        worker.run(
                () -> {
                    hold(copies);
                    found.discard();
                    return copies;
                },
                held -> kept = held,
                warning("Koban could not tidy its safety copies"));
    }

    private Map<String, RecoveryCopy> hold(Map<String, RecoveryCopy> copies) throws IOException {
        if (!copies.isEmpty()) {
            own = own == null ? CopyFolder.create(root) : own;
            own.hold(copies);
        } else if (own != null) {
            CopyFolder emptied = own;
            own = null;
            emptied.discard();
        }
        return copies;
    }

    private Map<String, RecoveryCopy> unsaved() {
        Map<String, RecoveryCopy> copies = new HashMap<>();
        for (MapDocument document : documents.all()) {
            if (document.isModified()) {
                String name = names.computeIfAbsent(document, unnamed -> "%04d".formatted(++lastName));
                copies.put(name, new RecoveryCopy(document.map(), document.file(), document.saved()));
            }
        }
        return copies;
    }

    private Consumer<Exception> warning(String what) {
        return LastResort.unlessIo(
                why -> notices.show(new Notice(this, what + " in " + root + ": " + why + ".", List.of(), List.of())));
    }
}
