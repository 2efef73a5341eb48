package koban.editor.menus;

import java.util.function.Consumer;
import koban.board.theme.Ink;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.document.MapDocument;
import koban.editor.document.Region;
import koban.editor.operations.Paint;
import koban.editor.tools.Toolbox;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.map.Terrain;

/** The Map menu. */
public record MapCommands(Workbench bench, Toolbox toolbox) {
    public void install() {
        bench.addCommand(
                Command.of(Menu.MAP, "size", "Resize…", () -> ResizeDialog.show(bench.window(), bench.document()))
                        .withKeys("ctrl R"));
        bench.addCommand(Command.of(Menu.MAP, "size", "Crop to the selection", this::crop)
                .enabledWhen(() -> !bench.document().state().selection().isEmpty()));
        bench.addCommand(Command.of(
                Menu.MAP,
                "terrain",
                "Add terrain…",
                () -> TerrainDialog.add(bench.window(), bench.document(), this::take)));
        bench.addCommand(Command.of(
                        Menu.MAP,
                        "terrain",
                        "Change terrain…",
                        () -> withTerrain(
                                terrain -> TerrainDialog.change(bench.window(), bench.document(), terrain, this::take)))
                .enabledWhen(() -> toolbox.paint() instanceof Paint.Ground));
        bench.addCommand(Command.of(
                        Menu.MAP,
                        "terrain",
                        "Remove or reset terrain",
                        () -> withTerrain(terrain -> TerrainDialog.remove(bench.window(), bench.document(), terrain)))
                .enabledWhen(() -> toolbox.paint() instanceof Paint.Ground ground
                        && !Terrain.BUILT_IN.contains(ground.terrain())));
    }

    private void withTerrain(Consumer<Terrain> action) {
        if (toolbox.paint() instanceof Paint.Ground ground) {
            action.accept(ground.terrain());
        }
    }

    private void take(Terrain terrain) {
        toolbox.choose(new Paint.Ground(terrain));
    }

    private void crop() {
        MapDocument document = bench.document();
        Reframing crop =
                new Reframing(document.map(), document.state().selection().bounds());
        Runnable apply = () -> document.commit(
                "Crop", crop.applyTo(document.state(), Terrain.PATH).selecting(Region.EMPTY));
        if (crop.warning().isEmpty()) {
            apply.run();
        } else {
            Form form = Form.forDialog();
            form.note(crop::warning, Ink.WARNING);
            FormDialog.show(bench.window(), "Crop to the selection", form, "Crop", apply);
        }
    }
}
