package koban.editor.content;

import java.awt.Window;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import koban.editor.controls.FieldRows;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.document.MapDocument;
import koban.editor.operations.EditRefused;
import koban.map.TileMap;

/** The form for one own item or guardian, with a preview that follows every change. */
final class EntryDialog<T> {
    final Form form = Form.forDialog();
    final FieldRows<T> rows;

    private final EntryKind<T> kind;
    private final MapDocument document;
    private T edited;
    private boolean idFollowsName;

    private EntryDialog(EntryKind<T> kind, MapDocument document, T start, boolean isNew) {
        this.kind = kind;
        this.document = document;
        idFollowsName = isNew;
        edited = isNew ? kind.withFreeId(start, map().settings()) : start;
        rows = new FieldRows<>(form, () -> map().area(), () -> List.of(edited), (label, change) -> apply(change));
    }

    /** Adds one that begins as {@code start}, and hands on its id. */
    static <T> void add(Window owner, MapDocument document, EntryKind<T> kind, T start, Consumer<String> added) {
        new EntryDialog<>(kind, document, start, true).show(owner, "New " + kind.noun(), "Add", entry -> {
            String objection = kind.roster()
                    .builtIn()
                    .objection(
                            kind.idOf(entry),
                            kind.roster().own(document.map().settings()).keySet());
            if (objection != null) {
                throw new EditRefused(objection);
            }
            document.edit("Add " + kind.nameOf(entry), map -> kind.roster().with(map, entry));
            added.accept(kind.idOf(entry));
        });
    }

    static <T> void change(Window owner, MapDocument document, EntryKind<T> kind, T old) {
        String title = "Change " + kind.nameOf(old);
        new EntryDialog<>(kind, document, old, false)
                .show(
                        owner,
                        title,
                        "Change",
                        entry -> document.edit(title, map -> kind.roster().replacing(map, kind.idOf(old), entry)));
    }

    /** Choosing the first picture may give it a folder. */
    TileMap map() {
        return document.map();
    }

    T edited() {
        return edited;
    }

    private void show(Window owner, String title, String verb, Consumer<T> done) {
        rows.instead(
                kind.name(),
                () -> form.text(
                                kind.name().label(),
                                () -> kind.nameOf(edited),
                                text -> rows.set(kind.name(), text.strip()))
                        .selectAll());
        JComponent preview = kind.preview().apply(this);
        rows.addAll(kind.roster().builtIn().fields());
        form.note(() -> "Chests name it by its id in the map's file.");
        FormDialog.show(owner, title, form, preview, verb, () -> done.accept(edited));
    }

    private void apply(UnaryOperator<T> change) {
        T changed = change.apply(edited);
        idFollowsName &= kind.idOf(changed).equals(kind.idOf(edited));
        edited = idFollowsName ? kind.withFreeId(changed, map().settings()) : changed;
        form.refresh();
    }
}
