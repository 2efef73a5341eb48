package koban.editor.menus;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.awt.Window;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JColorChooser;
import javax.swing.JLabel;
import javax.swing.JTextField;
import koban.board.art.Art;
import koban.editor.controls.Buttons;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.controls.TerrainBox;
import koban.editor.document.MapDocument;
import koban.editor.operations.EditRefused;
import koban.editor.operations.Terrains;
import koban.format.text.Numbers;
import koban.map.Limits;
import koban.map.Look;
import koban.map.Palette;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Adds, changes or removes one of a map's terrains. */
final class TerrainDialog {
    private final Form form = Form.forDialog();
    private final TerrainBox look;
    private String name;
    private int symbol;
    private int cost;
    private boolean blocked;
    private @Nullable Integer color;
    private String material;

    private TerrainDialog(Terrain terrain) {
        name = terrain.name();
        symbol = terrain.symbol();
        cost = terrain.cost();
        blocked = terrain.blocked();
        color = terrain.color();
        material = terrain.material();
        look = new TerrainBox(
                Terrain.BUILT_IN, Terrain.BUILT_IN.get(terrain.look().ordinal()));
        look.addActionListener(event -> form.refresh());
        addRows(Terrains.isBuiltIn(terrain));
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

    private void addRows(boolean builtIn) {
        JTextField nameBox = form.text("Name", () -> name, this::setName);
        nameBox.setEnabled(!builtIn);
        nameBox.selectAll();
        form.onlyWhen(() -> !blocked, rows -> rows.number("Cost", Limits.COST, () -> cost, number -> cost = number));
        form.check("Blocked, like a wall", () -> blocked, on -> blocked = on);
        form.row("Drawn as", look);
        JTextField colorBox = form.text("Colour", () -> color == null ? "" : hex(color), this::setColor);
        colorBox.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "its own, or #c0392b");
        colorBox.putClientProperty(
                FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT,
                Buttons.flat(MaterialDesignP.PALETTE, "Choose a colour", () -> chooseColor(colorBox)));
        JLabel swatch = new JLabel();
        form.row("Preview", swatch);
        form.watch(() -> swatch.setIcon(Art.terrain(terrain()).icon(56)));
        form.text("Symbol", () -> Character.toString(symbol), this::setSymbol);
        form.text("Material", () -> material, text -> material = text.strip());
        form.note(() -> "The symbol stands for it in the map's file. The live hunt's clues name the material.");
    }

    private Terrain terrain() {
        return new Terrain(name, symbol, cost, blocked, look.terrain().look(), color, material);
    }

    private void setName(String text) {
        if (text.isBlank()) {
            throw new EditRefused("A terrain needs a name.");
        }
        name = text.strip();
    }

    private void setSymbol(String text) {
        if (text.codePointCount(0, text.length()) != 1 || !Terrain.isSymbol(text.codePointAt(0))) {
            throw new EditRefused("Type one visible character.");
        }
        symbol = text.codePointAt(0);
    }

    private void setColor(String text) {
        String digits = text.strip().replaceFirst("^#", "");
        if (!digits.matches("([0-9a-fA-F]{6})?")) {
            throw new EditRefused("Type a colour such as #c0392b, or nothing.");
        }
        color = digits.isEmpty() ? null : Integer.valueOf(digits, 16);
    }

    private void chooseColor(JTextField box) {
        Color chosen = JColorChooser.showDialog(box, "Colour of " + name, Art.colorOf(terrain()), false);
        if (chosen != null) {
            box.setText(hex(chosen.getRGB()));
        }
    }

    private static String hex(int rgb) {
        return "#%06x".formatted(rgb & 0xffffff);
    }
}
