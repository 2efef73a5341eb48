package koban.editor.files;

import java.awt.Window;
import java.util.function.Consumer;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.controls.TerrainBox;
import koban.editor.operations.NewMaps;
import koban.map.Limits;
import koban.map.Terrain;
import koban.map.TileMap;

/** Asks for a new map's name, size and ground. */
public final class NewMapDialog {
    private String name = NewMaps.NAME;
    private int width = NewMaps.WIDTH;
    private int height = NewMaps.HEIGHT;

    private NewMapDialog() {}

    public static void show(Window owner, Consumer<TileMap> made) {
        new NewMapDialog().ask(owner, made);
    }

    private void ask(Window owner, Consumer<TileMap> made) {
        TerrainBox ground = new TerrainBox(
                Terrain.BUILT_IN.stream().filter(terrain -> !terrain.blocked()).toList(), Terrain.GRASS);
        Form form = Form.forDialog();
        form.text("Name", () -> name, text -> name = text).selectAll();
        form.number("Width", Limits.SIDE, () -> width, number -> width = number);
        form.number("Height", Limits.SIDE, () -> height, number -> height = number);
        form.row("Ground", ground);
        form.note(() -> "It comes with a start and mounds, so it can be played at once.");
        FormDialog.show(
                owner, "New map", form, "Create", () -> made.accept(NewMaps.of(name, width, height, ground.terrain())));
    }
}
