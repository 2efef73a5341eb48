package koban.editor.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/** The one door for edits to a map: its history, its saved mark and its listeners. For the event thread only. */
public final class MapDocument {
    private final UndoHistory history = new UndoHistory();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private EditState state;
    private @Nullable Path file;
    private @Nullable TileMap saved;
    private boolean fileAstray;

    /** A document with no file, and nothing to lose until it is edited. */
    public MapDocument(TileMap map) {
        this.state = EditState.of(map);
        this.saved = map;
    }

    /** An immutable snapshot, safe to hand to any thread. */
    public TileMap map() {
        return state.map();
    }

    public EditState state() {
        return state;
    }

    public @Nullable Pos chosen() {
        return state.chosen();
    }

    public @Nullable Path file() {
        return file;
    }

    /** The file's name, or the map's own until it has a file. */
    public String title() {
        if (file != null) {
            return String.valueOf(file.getFileName());
        }
        return map().settings().name().isBlank() ? "Untitled" : map().settings().name();
    }

    /** The name to offer for a file: its own, or one made of its title. */
    public String fileName() {
        return file != null ? title() : plainName(title(), "map");
    }

    /** A title as an id, or as the name of a file without an extension. */
    public static String plainName(String title, String otherwise) {
        String plain = title.toLowerCase(Locale.ROOT)
                .replaceAll("['’]", "")
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        return plain.isEmpty() ? otherwise : plain;
    }

    /** The map as it was last read or saved; null where that is not known. */
    public @Nullable TileMap saved() {
        return saved;
    }

    /** Changes the map as one undo step with a name such as "Set energy". A change of nothing is no step. */
    public void edit(String name, UnaryOperator<TileMap> change) {
        commit(name, state.withMap(change.apply(map())));
    }

    /** As {@link #edit}, but a run of changes under one name, such as typing in a field, is a single step. */
    public void adjust(String name, UnaryOperator<TileMap> change) {
        EditState next = state.withMap(change.apply(map()));
        if (!next.map().equals(map())) {
            history.extend(new UndoHistory.Step(name, state, next));
            show(next);
        }
    }

    /** Takes on a state; that is an undo step only if its map differs. */
    public void commit(String name, EditState next) {
        if (next.map().equals(map())) {
            mark(next.selection(), next.chosen());
        } else {
            history.add(new UndoHistory.Step(name, state, next));
            show(next);
        }
    }

    /** Takes on a change that was made in the file, as if it had always been so: no undo here takes it back. */
    public void amend(UnaryOperator<TileMap> change) {
        history.amend(old -> old.withMap(change.apply(old.map())));
        saved = saved == null ? null : change.apply(saved);
        show(state.withMap(change.apply(map())));
    }

    /** Sets the selection and the chosen tile. */
    public void mark(Region selection, @Nullable Pos chosen) {
        history.closeLastStep();
        show(new EditState(map(), selection, chosen));
    }

    public boolean canUndo() {
        return history.done() > 0;
    }

    public boolean canRedo() {
        return history.done() < history.size();
    }

    public void undo() {
        goToStep(history.done() - 1);
    }

    public void redo() {
        goToStep(history.done() + 1);
    }

    /** Undoes or redoes until this many steps are done. */
    public void goToStep(int count) {
        if (count >= 0 && count <= history.size() && count != history.done()) {
            show(history.goTo(count));
        }
    }

    public int stepsDone() {
        return history.done();
    }

    /** The number of steps, undone ones included. */
    public int stepCount() {
        return history.size();
    }

    public String stepName(int index) {
        return history.name(index);
    }

    /** Whether closing would lose anything. */
    public boolean isModified() {
        return fileAstray || isEdited();
    }

    /** Whether the map differs from the one last read or saved. An edit that is painted back counts as none. */
    public boolean isEdited() {
        return saved == null || !saved.equals(map());
    }

    /** Records that the file no longer holds what was last read or saved, so that this may be the only copy. */
    public void markFileAstray() {
        fileAstray = true;
        show(state);
    }

    /** Records what the file holds now; null where it holds no map, or there is no file. */
    public void markSaved(@Nullable Path path, @Nullable TileMap contents) {
        file = path;
        saved = contents;
        fileAstray = false;
        history.closeLastStep();
        show(state);
    }

    /** Calls back after any change to the map, its marks or its file. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private void show(EditState next) {
        // Whatever made the map, its pictures lie beside this document's file.
        MapFolder folder = file == null ? map().folder() : MapFolder.around(file);
        state = new EditState(next.map().in(folder), next.selection(), next.chosen());
        listeners.forEach(Runnable::run);
    }
}
