package koban.editor.menus;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.awt.Window;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JColorChooser;
import javax.swing.JLabel;
import javax.swing.JTextField;
import koban.board.art.Art;
import koban.board.widgets.Buttons;
import koban.editor.controls.FieldRows;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.controls.TerrainBox;
import koban.editor.document.MapDocument;
import koban.editor.operations.Terrains;
import koban.fields.ColorType;
import koban.format.text.Numbers;
import koban.geometry.Area;
import koban.map.Look;
import koban.map.Palette;
import koban.map.Terrain;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Adds, changes or removes one of a map's terrains. */
final class TerrainDialog {
    private final Form form = Form.forDialog();
    private final FieldRows<Terrain> rows;
    private Terrain edited;
    /** A blocked terrain has no cost, but unblocking it brings back the one that was typed. */
    private int cost;

    private TerrainDialog(Terrain terrain) {
        edited = terrain;
        cost = terrain.cost();
        // A terrain holds no positions, so any map will do.
        rows = new FieldRows<>(
                form, () -> new Area(0, 0, 1, 1), () -> List.of(edited), (label, change) -> apply(change));
        rows.instead(Terrain.NAME, () -> addName(Terrains.isBuiltIn(terrain)))
                .instead(Terrain.LOOK, this::addLook)
                .instead(Terrain.COLOR, this::addColor)
                .note(
                        Terrain.MATERIAL,
                        () -> "The symbol stands for it in the map's file. The live hunt's clues name the material.")
                .addAll(Terrain.FIELDS);
    }

    static void add(Window owner, MapDocument document, Consumer<Terrain> added) {
        Palette palette = document.map().palette();
        String name = "terrain " + (palette.all().size() + 1);
        Terrain blank = new Terrain(name, '*', 4, false, Look.GRASS, null, "");
        TerrainDialog dialog = new TerrainDialog(Terrains.withFreeSymbol(blank, palette));
        FormDialog.show(owner, "Add a terrain", dialog.form, "Add", () -> {
            Terrain terrain = dialog.terrain();
            document.edit("Add terrain " + terrain.name(), map -> Terrains.added(map, terrain));
            added.accept(terrain);
        });
    }

    static void change(Window owner, MapDocument document, Terrain old, Consumer<Terrain> changed) {
        TerrainDialog dialog = new TerrainDialog(old);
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
        TerrainBox heir = new TerrainBox(others, others.get(0));
        String verb = Terrains.isBuiltIn(terrain) ? "Reset" : "Remove";
        Runnable apply = () -> document.edit(
                verb + " terrain " + terrain.name(), map -> Terrains.removed(map, terrain, heir.terrain()));
        int tiles = Terrains.tilesOf(document.map(), terrain).size();
        if (tiles == 0 || Terrains.isBuiltIn(terrain)) {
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
        look.addActionListener(event -> {
            rows.set(Terrain.LOOK, look.terrain().look());
            form.refresh();
        });
        form.row(Terrain.LOOK.label(), look);
    }

    private void addColor() {
        ColorType type = new ColorType();
        JTextField box = form.text(
                Terrain.COLOR.label(),
                () -> edited.color() == null ? "" : type.show(edited.color()),
                text -> rows.set(Terrain.COLOR, text.isBlank() ? null : type.parse(text)));
        box.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, Terrain.COLOR.absence());
        box.putClientProperty(
                FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT,
                Buttons.flat(MaterialDesignP.PALETTE, "Choose a colour", () -> {
                    Color chosen =
                            JColorChooser.showDialog(box, "Colour of " + edited.name(), Art.colorOf(edited), false);
                    if (chosen != null) {
                        box.setText(type.show(chosen.getRGB()));
                    }
                }));
        JLabel swatch = new JLabel();
        form.row("Preview", swatch);
        form.watch(() -> swatch.setIcon(Art.terrain(edited).icon(56)));
    }
}
