package koban.editor.menus;

import java.awt.Window;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JLabel;
import javax.swing.JTextField;
import koban.board.art.Art;
import koban.editor.controls.FieldRows;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.controls.TerrainBox;
import koban.editor.document.MapDocument;
import koban.editor.operations.Terrains;
import koban.fields.Range;
import koban.format.text.Numbers;
import koban.map.Limits;
import koban.map.Look;
import koban.map.Palette;
import koban.map.Terrain;
import koban.map.TileMap;

/** Adds, changes or removes one of a map's terrains. */
final class TerrainDialog {
    private final Form form = Form.forDialog();
    private final FieldRows<Terrain> rows;
    private Terrain edited;
    /** A blocked terrain has no cost, but unblocking it brings back the one that was typed. */
    private int cost;

    private TerrainDialog(MapDocument document, Terrain terrain) {
        TileMap map = document.map();
        edited = terrain;
        cost = terrain.cost();

        rows = new FieldRows<>(form, map::area, () -> List.of(edited), (label, change) -> apply(change));
        rows.instead(Terrain.NAME, () -> addName(Terrain.isBuiltIn(terrain.name())))
                .instead(Terrain.LOOK, this::addLook)
                .instead(Terrain.COST, this::addCost)
                .instead(Terrain.KEY, () -> addKey(map.palette(), terrain))
                .note(
                        Terrain.MATERIAL,
                        () -> "The symbol stands for it in the map's file. The live hunt's clues name the material.")
                .addAll(Terrain.FIELDS);
        addPreview(document);
    }

    static void add(Window owner, MapDocument document, Consumer<Terrain> added) {
        Palette palette = document.map().palette();
        String name = "terrain " + (palette.all().size() + 1);
        Terrain blank = new Terrain(name, '*', 4, false, Look.GRASS, null, "");
        TerrainDialog dialog = new TerrainDialog(document, Terrains.withFreeSymbol(blank, palette));
        FormDialog.show(owner, "Add a terrain", dialog.form, "Add", () -> {
            Terrain terrain = dialog.terrain();
            document.edit("Add terrain " + terrain.name(), map -> Terrains.added(map, terrain));
            added.accept(terrain);
        });
    }

    static void change(Window owner, MapDocument document, Terrain old, Consumer<Terrain> changed) {
        TerrainDialog dialog = new TerrainDialog(document, old);
        FormDialog.show(owner, "Change " + old.name(), dialog.form, "Change", () -> {
            Terrain terrain = dialog.terrain();
            document.edit("Change terrain " + old.name(), map -> Terrains.changed(map, old, terrain));
            changed.accept(terrain);
        });
    }

    /** Asks only where tiles have the terrain and need another. */
    static void remove(Window owner, MapDocument document, Terrain terrain) {
        List<Terrain> others = document.map().palette().all().stream()
                .filter(other -> !other.equals(terrain))
                .toList();
        TerrainBox heir = new TerrainBox(others, others.get(0)).picturedAsOn(document.map());
        String verb = Terrain.isBuiltIn(terrain.name()) ? "Reset" : "Remove";
        Runnable apply = () -> document.edit(
                verb + " terrain " + terrain.name(), map -> Terrains.removed(map, terrain, heir.terrain()));
        int tiles = Terrains.tilesOf(document.map(), terrain).size();
        if (tiles == 0 || Terrain.isBuiltIn(terrain.name())) {
            apply.run();
            return;
        }
        Form form = Form.forDialog();
        form.note(() -> "The map has " + Numbers.counted(tiles, "tile") + " of " + terrain.name() + ".");
        form.row("Turn into", heir);
        FormDialog.show(owner, "Remove " + terrain.name(), form, verb, apply);
    }

    private void apply(UnaryOperator<Terrain> change) {
        Terrain changed = change.apply(edited);
        edited = edited.blocked() ? Terrain.COST.with(changed, cost) : changed;
        cost = edited.blocked() ? cost : edited.cost();
        form.refresh();
    }

    private Terrain terrain() {
        return Terrain.MATERIAL.with(edited, edited.material().strip());
    }

    private void addName(boolean builtIn) {
        JTextField box =
                form.text(Terrain.NAME.label(), () -> edited.name(), text -> rows.set(Terrain.NAME, text.strip()));
        box.setEnabled(!builtIn);
        box.selectAll();
    }

    private void addLook() {
        TerrainBox look = new TerrainBox(
                Terrain.BUILT_IN, Terrain.BUILT_IN.get(edited.look().ordinal()));
        look.addActionListener(event -> rows.set(Terrain.LOOK, look.terrain().look()));
        form.row(Terrain.LOOK.label(), look);
    }

    /** It stays in place while the terrain is blocked, so that nothing moves from under the pointer. */
    private void addCost() {
        JTextField box = form.number(Terrain.COST.label(), Limits.COST, () -> cost, n -> rows.set(Terrain.COST, n));
        form.watch(() -> box.setEnabled(!edited.blocked()));
    }

    private void addPreview(MapDocument document) {
        JLabel swatch = new JLabel();
        form.row("Preview", swatch);
        form.watch(() -> swatch.setIcon(Art.terrain(document.map(), edited).icon(56)));
    }

    private void addKey(Palette palette, Terrain old) {
        int now = (palette.named(old.name()).isPresent() ? palette : palette.with(old)).keyOf(old);
        form.number(
                Terrain.KEY.label(),
                new Range(1, Limits.TERRAINS.max()),
                () -> Objects.requireNonNullElse(edited.key(), now),
                n -> rows.set(Terrain.KEY, n == now ? old.key() : Integer.valueOf(n)));
        form.note(() -> palette.withKey(Objects.requireNonNullElse(edited.key(), now))
                .filter(holder -> !holder.equals(old))
                .map(holder -> "That is the key of " + holder.name() + ", which then gets a free one.")
                .orElse("Type it over the map to paint with this terrain."));
    }
}
