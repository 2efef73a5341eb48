package koban.editor.content;

import java.awt.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.theme.Ink;
import koban.board.widgets.Background;
import koban.board.widgets.Widgets;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.operations.EditRefused;
import koban.editor.operations.Terrains;
import koban.editor.workbench.Workbench;
import koban.format.PictureCopies;
import koban.map.Palette;
import koban.map.Roster;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.store.IoMessages;
import net.miginfocom.swing.MigLayout;

/** Copies own terrains, items and guardians of the map in front to another open map, with their pictures. */
final class CopyDialog {
    static final String TITLE = "Copy to another map";

    private final TileMap source;
    private final JPanel boxes = new JPanel(new MigLayout("wrap, insets 6, gap 0 2", "[0:290]"));
    /** For each box, how its thing is added to a map. */
    private final Map<JCheckBox, UnaryOperator<TileMap>> things = new LinkedHashMap<>();

    private CopyDialog(TileMap source) {
        this.source = source;
        for (Terrain terrain : source.palette().all()) {
            if (!Terrain.BUILT_IN.contains(terrain)) {
                // That map has a terrain of this name in any case, and its tiles would change with it.
                boolean replaces = Terrain.isBuiltIn(terrain.name());
                offer(
                        Art.terrain(source, terrain),
                        terrain.name() + (replaces ? ", in place of that map's" : ""),
                        !replaces,
                        map -> Terrains.adopting(map, terrain));
            }
        }
        EntryKind.BOTH.forEach(this::offerAll);
    }

    static void show(Workbench bench, OpenDocuments documents) {
        Window owner = bench.window();
        List<MapDocument> others = documents.all().stream()
                .filter(other -> !other.equals(documents.front()))
                .toList();
        CopyDialog dialog = new CopyDialog(documents.front().map());
        Form form = Form.forDialog();
        if (others.isEmpty() || dialog.things.isEmpty()) {
            form.note(
                    () -> others.isEmpty()
                            ? "Open the other map in a tab of its own first, with File > Open."
                            : "This map has no terrains, items or guardians of its own yet.",
                    Ink.TEXT);
            FormDialog.show(owner, TITLE, form, "OK", () -> {});
            return;
        }
        JComboBox<String> target =
                new JComboBox<>(others.stream().map(MapDocument::title).toArray(String[]::new));
        form.row("Copy to", target);
        form.add(new JScrollPane(dialog.boxes), "span 2, growx, wmin 0, h 60:pref:320, gaptop 4");
        form.note(
                () ->
                        "What that map has already is not copied twice. Where it uses a name for something else, the copy gets a number.");
        FormDialog.show(
                owner, TITLE, form, "Copy", () -> dialog.copy(others.get(target.getSelectedIndex()), bench, documents));
    }

    private <T> void offerAll(EntryKind<T> kind) {
        for (T entry : kind.own(source)) {
            offer(
                    kind.art().apply(source, entry),
                    kind.nameOf(entry),
                    true,
                    map -> kind.roster().with(map, entry));
        }
    }

    private void offer(Sprite art, String name, boolean ticked, UnaryOperator<TileMap> adding) {
        JCheckBox box = Widgets.named(new JCheckBox(name, ticked), name);
        boxes.add(new JLabel(art.icon(24)), "split 2");
        boxes.add(box, "wmin 0, gapleft 6");
        things.put(box, adding);
    }

    private void copy(MapDocument target, Workbench bench, OpenDocuments documents) {
        TileMap chosen =
                TileMap.blank(1, 1, Settings.named(""), Palette.DEFAULT).in(source.folder());
        for (Map.Entry<JCheckBox, UnaryOperator<TileMap>> thing : things.entrySet()) {
            chosen = thing.getKey().isSelected() ? thing.getValue().apply(chosen) : chosen;
        }
        TileMap bundle = chosen;
        Path file = target.file();
        if (file == null && !bundle.pictures().isEmpty()) {
            throw new EditRefused("Save " + target.title() + " first, so that the pictures have a folder to go to.");
        }
        Background.run(
                () -> file == null ? bundle : PictureCopies.beside(file, bundle),
                carried -> {
                    target.edit("Copy from " + source.settings().name(), map -> merged(map, carried));
                    documents.show(target);
                    bench.tell("Copied to " + target.title());
                },
                failure -> bench.warn(
                        "Nothing was copied.",
                        List.of(
                                failure instanceof IOException io
                                        ? IoMessages.reason(io)
                                        : String.valueOf(failure.getMessage()))));
    }

    private static TileMap merged(TileMap map, TileMap bundle) {
        TileMap more = map;
        for (Terrain terrain : bundle.palette().all()) {
            more = Terrain.BUILT_IN.contains(terrain) ? more : Terrains.adopting(more, terrain);
        }
        for (Roster<?> roster : Roster.BOTH) {
            more = withOwn(more, roster, bundle.settings());
        }
        return more;
    }

    private static <T> TileMap withOwn(TileMap map, Roster<T> roster, Settings bundle) {
        TileMap more = map;
        for (T entry : roster.own(bundle).values()) {
            more = roster.adopting(more, entry);
        }
        return more;
    }
}
