package koban.editor.files;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import koban.board.widgets.LastResort;
import koban.editor.controls.Notice;
import koban.editor.controls.Notice.Choice;
import koban.editor.controls.NoticeBars;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.workbench.Workbench;
import koban.format.MapFile;

/** Reloads a clean document whose file has changed, as an undo step. With unsaved work, it offers both versions. */
final class OutsideChanges {
    private final Workbench bench;
    private final OpenDocuments documents;
    private final NoticeBars notices;
    private final MapFiles files;
    private final Set<MapDocument> beingChecked = new HashSet<>();

    OutsideChanges(Workbench bench, OpenDocuments documents, NoticeBars notices, MapFiles files) {
        this.bench = bench;
        this.documents = documents;
        this.notices = notices;
        this.files = files;
    }

    /** A slow disk is asked only once at a time. */
    void check() {
        for (MapDocument document : documents.all()) {
            if (document.file() != null && beingChecked.add(document)) {
                look(document);
            }
        }
    }

    void look(MapDocument document) {
        DiskLink link = files.linkOf(document);
        files.disk()
                .run(
                        link::look,
                        news -> {
                            beingChecked.remove(document);
                            Path file = document.file();
                            if (news.isPresent()
                                    && file != null
                                    && link.equals(files.linkOf(document))
                                    && documents.all().contains(document)) {
                                answer(document, file, news.get());
                            }
                        },
                        failure -> {
                            beingChecked.remove(document);
                            LastResort.report(failure);
                        });
    }

    private void answer(MapDocument document, Path file, DiskLink.News news) {
        notices.dismiss(files.linkOf(document));
        Choice keepMine = new Choice("Save mine over it", () -> files.overwrite(document, file));
        if (news instanceof DiskLink.Unchanged same) {
            document.markSaved(file, same.file().map());
        } else if (news instanceof DiskLink.Changed changed) {
            changed(document, changed, keepMine);
        } else if (news instanceof DiskLink.Unreadable unreadable) {
            offer(
                    document,
                    "was changed outside Koban and cannot be read now. The map here is as it was.",
                    LoadedFiles.lines(unreadable.cause().problems()),
                    List.of(keepMine));
        } else {
            offer(
                    document,
                    "was moved or deleted outside Koban. The map is still open here.",
                    List.of(),
                    List.of(new Choice("Save it again", () -> files.save(document, () -> {}))));
        }
    }

    private void changed(MapDocument document, DiskLink.Changed news, Choice keepMine) {
        MapFile theirs = news.theirs();
        if (!document.isEdited() || document.map().equals(theirs.map())) {
            reload(document, theirs);
            return;
        }
        Runnable both = () -> {
            bench.openUntitled(document.map());
            reload(document, theirs);
        };
        offer(
                document,
                (news.certain() ? "was" : "may have been")
                        + " changed outside Koban, and you have unsaved changes too.",
                List.of(),
                List.of(
                        keepMine,
                        new Choice("Load theirs", () -> reload(document, theirs)),
                        new Choice("Keep both, in two tabs", both)));
    }

    private void reload(MapDocument document, MapFile theirs) {
        DiskLink link = files.linkOf(document);
        files.disk().run(() -> link.adopt(theirs));
        if (!document.map().equals(theirs.map())) {
            bench.tell("Reloaded " + document.title() + ", which was changed outside Koban. Undo brings back yours.");
        }
        document.edit("Reload from disk", old -> theirs.map());
        document.markSaved(theirs.path(), theirs.map());
    }

    private void offer(MapDocument document, String what, List<String> details, List<Choice> choices) {
        document.markFileAstray();
        notices.show(new Notice(files.linkOf(document), document.title() + " " + what, details, choices));
    }
}
