package koban.editor.campaign;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.editor.document.OpenDocuments;
import koban.editor.files.Amendments;
import koban.editor.operations.EditRefused;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * The campaign on show, and the one door for changes to its order. Each is written to the maps' files at once, since an
 * order that was saved only in part would lose maps. For the event thread only.
 */
final class CampaignDocument {
    interface Listener {
        /** {@code chosen} is the map that the designer's eye should go to, if any. */
        void changed(@Nullable Path chosen);

        void say(String notice);
    }

    private final OpenDocuments documents;
    private final Amendments amendments;
    private final Listener listener;
    private final Background reading = new Background();
    private final Deque<Relinking> done = new ArrayDeque<>();
    private final Deque<Relinking> undone = new ArrayDeque<>();
    private Campaign campaign = Campaign.NONE;
    private boolean writing;
    private boolean stale;

    CampaignDocument(OpenDocuments documents, Amendments amendments, Listener listener) {
        this.documents = documents;
        this.amendments = amendments;
        this.listener = listener;
    }

    Campaign campaign() {
        return campaign;
    }

    boolean canChange() {
        return !writing && !stale && !campaign.stops().isEmpty();
    }

    boolean canUndo() {
        return !done.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void openAround(Path file) {
        Map<Path, TileMap> open = documents.mapsByFile();
        stale = true;
        campaign = campaign.files().contains(file) ? campaign : Campaign.NONE;
        read(() -> Campaign.around(file, open), file);
        listener.changed(file);
    }

    /** Catches up with the tabs and the disk. */
    void reread() {
        if (canChange()) {
            Path first = campaign.files().get(0);
            Map<Path, TileMap> open = documents.mapsByFile();
            read(() -> Campaign.from(first, open), null);
        }
    }

    void change(Function<Campaign, Relinking> plan, @Nullable Path chosen) {
        if (canChange()) {
            try {
                Relinking change = plan.apply(campaign);
                if (!change.after().equals(change.before())) {
                    write(change.after(), chosen, () -> {
                        done.push(change);
                        undone.clear();
                    });
                }
            } catch (EditRefused refusal) {
                explain(refusal);
            }
        }
    }

    void addNew(TileMap map) {
        Stop last = campaign.last();
        add(() -> Newcomers.made(map, last));
    }

    void addExisting(Path file) {
        Stop last = campaign.last();
        Map<Path, TileMap> open = documents.mapsByFile();
        if (campaign.files().contains(file)) {
            listener.say(file.getFileName() + " is in the campaign already. Drag it to move it.");
        } else {
            add(() -> Newcomers.inReach(file, last, open));
        }
    }

    void undo() {
        if (canChange() && !done.isEmpty()) {
            write(done.element().before(), null, () -> undone.push(done.pop()));
        }
    }

    void redo() {
        if (canChange() && !undone.isEmpty()) {
            write(undone.element().after(), null, () -> done.push(undone.pop()));
        }
    }

    private void add(Callable<Path> newcomer) {
        Map<Path, TileMap> open = documents.mapsByFile();
        beginWriting();
        Background.run(
                () -> Campaign.from(newcomer.call(), open),
                more -> {
                    writing = false;
                    change(now -> now.adding(more), more.files().get(0));
                },
                this::explain);
    }

    private void write(Relinking.Links links, @Nullable Path chosen, Runnable recordIt) {
        Consumer<List<String>> written = notices -> {
            recordIt.run();
            notices.forEach(listener::say);
            Map<Path, TileMap> open = documents.mapsByFile();
            Background.run(() -> Campaign.from(links.first(), open), read -> show(read, chosen), this::explain);
        };
        beginWriting();
        amendments.make(links.changes(), written, this::explain);
    }

    private void beginWriting() {
        reading.cancel();
        writing = true;
    }

    private void read(Callable<Campaign> job, @Nullable Path chosen) {
        reading.replace(
                job,
                read -> {
                    // Undoing a step onto an order that was changed elsewhere could drop maps.
                    if (!read.files().equals(campaign.files()) || !Objects.equals(read.tail(), campaign.tail())) {
                        done.clear();
                        undone.clear();
                    }
                    show(read, chosen);
                },
                this::explain);
    }

    private void show(Campaign read, @Nullable Path chosen) {
        campaign = read;
        writing = false;
        stale = false;
        listener.changed(chosen);
    }

    private void explain(Exception failure) {
        writing = false;
        listener.changed(null);
        if (failure instanceof EditRefused) {
            listener.say(String.valueOf(failure.getMessage()));
        } else {
            LastResort.unlessIo(why -> listener.say("The map was not added: " + why + "."))
                    .accept(failure);
        }
    }
}
