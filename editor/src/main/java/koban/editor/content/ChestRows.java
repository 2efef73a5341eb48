package koban.editor.content;

import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import koban.board.art.Art;
import koban.board.widgets.Buttons;
import koban.editor.controls.FieldRows;
import koban.editor.controls.Form;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.map.Feature;
import koban.map.TileMap;
import koban.rules.chest.Formulas;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The inspector's pickers for the guardian and the cards of the marked chests. */
public record ChestRows(
        Form form, OpenDocuments documents, Supplier<List<Feature>> chests, FieldRows.Changer<Feature> changer) {
    /** Puts them in the place of those fields' plain rows. */
    public void replaceIn(FieldRows<?> rows) {
        rows.instead(
                        Feature.Chest.GUARDIAN,
                        () -> form.onlyWhen(this::mayBeGuarded, part -> {
                            add(part, EntryKind.GUARDIAN, 1);
                            part.note(this::whenMet);
                        }))
                .instead(Feature.Chest.ITEMS, () -> add(form, EntryKind.ITEM, Feature.Chest.MOST_CARDS));
    }

    /** One that is always locked meets no guardian, but any that it still names must stay in sight. */
    private boolean mayBeGuarded() {
        return chests.get().stream()
                .anyMatch(each -> each instanceof Feature.Chest chest && (!chest.locked() || chest.guardian() != null));
    }

    private String whenMet() {
        if (namedByAll(EntryKind.GUARDIAN).orElse(List.of()).isEmpty()) {
            return "";
        }
        TileMap map = documents.front().map();
        int needed = Formulas.piecesNeeded(map.settings());
        long others = map.features().stream()
                        .filter(placed -> Formulas.mayGivePiece(map.settings(), placed.feature()))
                        .count()
                - 1;
        return "The player may fight it, roll the dice or walk by."
                + (others < needed ? "" : " It is gone once %d pieces are found elsewhere.".formatted(needed));
    }

    private <T> void add(Form part, EntryKind<T> kind, int places) {
        String label = kind.roster().naming().label();
        JPanel rows = new JPanel(new MigLayout("insets 0, gap 2 3, fillx, hidemode 3, novisualpadding"));
        JLabel caption = new JLabel(label);
        caption.setToolTipText(kind.roster().naming().help());
        rows.add(caption, "split 2, growx");
        rows.add(
                Buttons.of(
                        "New " + kind.noun() + "…",
                        () -> EntryDialog.add(
                                owner(),
                                documents.front(),
                                kind,
                                kind.starter(),
                                id -> put(
                                        kind,
                                        Math.min(
                                                places - 1,
                                                namedByAll(kind)
                                                        .orElse(List.of())
                                                        .size()),
                                        id))),
                "wrap");
        for (int place = 0; place < places; place++) {
            rows.add(row(part, kind, place, places == 1 ? label : "Card " + (place + 1)), "growx, wmin 0, wrap");
        }
        part.add(rows, "span 2, growx, wmin 0, gaptop 4, gapbottom 4");
    }

    private <T> JComponent row(Form part, EntryKind<T> kind, int place, String name) {
        Picker picker = new Picker(name, id -> put(kind, place, id));
        JButton change = Buttons.flat(
                MaterialDesignP.PENCIL_OUTLINE, "Change " + name.toLowerCase(Locale.ROOT), () -> change(kind, place));
        JPanel row = new JPanel(new MigLayout("insets 0, gap 2, fillx, novisualpadding", "[grow, fill][]"));
        row.add(picker, "wmin 0");
        row.add(change);
        part.watch(() -> {
            TileMap map = documents.front().map();
            Optional<List<String>> shared = namedByAll(kind);
            List<String> ids = shared.orElse(List.of());
            List<Option> options = new ArrayList<>();
            options.add(
                    place == 0 && ids.size() < 2
                            ? new Option("", "Left to chance", "Rolled anew in each game", Art.DIE)
                            : Option.plain("", place < ids.size() ? "Remove this card" : "Add a card…"));
            kind.roster().all(map.settings()).stream()
                    .filter(entry -> ids.indexOf(kind.idOf(entry)) == place || !ids.contains(kind.idOf(entry)))
                    .forEach(entry -> options.add(kind.option(map, entry)));
            picker.show(options, shared.isEmpty() && place == 0 ? null : place < ids.size() ? ids.get(place) : "");
            change.setEnabled(place < ids.size());
            row.setVisible(place <= ids.size());
        });
        return row;
    }

    /** A built-in one cannot be changed, so the chest gets a changed copy of it. */
    private <T> void change(EntryKind<T> kind, int place) {
        MapDocument document = documents.front();
        T entry = kind.roster()
                .get(document.map().settings(), namedByAll(kind).orElseThrow().get(place));
        if (kind.own(document.map()).contains(entry)) {
            EntryDialog.change(owner(), document, kind, entry);
        } else {
            EntryDialog.add(owner(), document, kind, entry, id -> put(kind, place, id));
        }
    }

    private void put(EntryKind<?> kind, int place, String id) {
        List<String> ids = Picker.put(namedByAll(kind).orElse(List.of()), place, id).stream()
                .distinct()
                .toList();
        changer.change(kind.roster().naming().label(), chest -> kind.roster().withIds(chest, ids));
        form.refresh();
    }

    /** Empty where the chests differ. */
    private Optional<List<String>> namedByAll(EntryKind<?> kind) {
        List<List<String>> different = chests.get().stream()
                .map(kind.roster()::namedBy)
                .distinct()
                .limit(2)
                .toList();
        return different.size() == 1 ? Optional.of(different.get(0)) : Optional.empty();
    }

    private Window owner() {
        return SwingUtilities.getWindowAncestor(form);
    }
}
