package koban.editor.exchange;

import java.awt.Window;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import koban.board.Layer;
import koban.board.MapImage;
import koban.board.Scene;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.fields.Range;
import koban.map.TileMap;

/** Asks what a picture of the map should show. The switches stay as they were for the next picture. */
final class PictureOptions {
    record Chosen(int tile, boolean spoilers, Set<Layer> layers) {
        Scene scene(TileMap map) {
            return spoilers ? Scene.withSpoilers(map) : Scene.atStart(map);
        }
    }

    private final Set<Layer> layers = EnumSet.of(Layer.FEATURES, Layer.COSTS, Layer.OBSTACLES);
    private boolean spoilers;
    private int tile;

    void ask(Window owner, TileMap map, Consumer<Chosen> then) {
        Range sizes = new Range(1, MapImage.largestTile(map.area()));
        tile = sizes.clamp(MapImage.usualTile(map.area()));
        Form form = Form.forDialog();
        form.number("Pixels a tile", sizes, () -> tile, value -> tile = value);
        form.note(() -> "The picture will be " + map.width() * tile + " × " + map.height() * tile + " pixels.");
        form.check("Show spoilers", () -> spoilers, value -> spoilers = value);
        form.note(() -> spoilers
                ? "It shows the treasure and every hidden tile."
                : "It shows only what a player sees at the start.");
        layerSwitch(form, "Show costs", Layer.COSTS);
        layerSwitch(form, "Show the grid", Layer.GRID);
        // Later, so that this dialog has gone before the file chooser comes.
        FormDialog.show(
                owner,
                "Export picture",
                form,
                "Export…",
                () -> SwingUtilities.invokeLater(() -> then.accept(new Chosen(tile, spoilers, Set.copyOf(layers)))));
    }

    private void layerSwitch(Form form, String label, Layer layer) {
        form.check(label, () -> layers.contains(layer), on -> {
            if (on) {
                layers.add(layer);
            } else {
                layers.remove(layer);
            }
        });
    }
}
