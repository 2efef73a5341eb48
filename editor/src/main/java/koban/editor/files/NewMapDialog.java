package koban.editor.files;

import java.awt.Window;
import java.util.List;
import java.util.function.Consumer;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.controls.TerrainBox;
import koban.editor.operations.NewMaps;
import koban.format.text.Words;
import koban.map.Limits;
import koban.map.Palette;
import koban.map.Terrain;
import koban.map.TileMap;

/** Asks for a new map's name, size and ground. */
public final class NewMapDialog {
    private String name = NewMaps.NAME;
    private int width = NewMaps.WIDTH;
    private int height = NewMaps.HEIGHT;

    private NewMapDialog() {}

    /** The new map has the model's terrains. */
    public static void show(Window owner, TileMap model, Consumer<TileMap> made) {
        new NewMapDialog().ask(owner, walkable(model).isEmpty() ? NewMaps.usual() : model, made);
    }

    private static List<Terrain> walkable(TileMap map) {
        return map.palette().all().stream()
                .filter(terrain -> !terrain.blocked())
                .toList();
    }

    private void ask(Window owner, TileMap model, Consumer<TileMap> made) {
        List<Terrain> grounds = walkable(model);
        TerrainBox ground = new TerrainBox(
                        grounds,
                        model.palette()
                                .named(Terrain.GRASS.name())
                                .filter(grounds::contains)
                                .orElse(grounds.get(0)))
                .picturedAsOn(model);
        Form form = Form.forDialog();
        form.text("Name", () -> name, text -> name = text).selectAll();
        form.number("Width", Limits.SIDE, () -> width, number -> width = number);
        form.number("Height", Limits.SIDE, () -> height, number -> height = number);
        form.row("Ground", ground);
        form.note(() -> "It comes with a start and mounds, so it can be played at once.");
        form.note(() -> model.palette().equals(Palette.DEFAULT)
                ? ""
                : "It has the terrains of " + Words.shortened(model.settings().name()) + ".");
        FormDialog.show(
                owner,
                "New map",
                form,
                "Create",
                () -> made.accept(NewMaps.like(model, name, width, height, ground.terrain())));
    }
}
