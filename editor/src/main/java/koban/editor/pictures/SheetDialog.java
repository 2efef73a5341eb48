package koban.editor.pictures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import koban.board.pictures.PictureFile;
import koban.editor.controls.FieldRows;
import koban.editor.controls.Form;
import koban.fields.Range;
import koban.format.text.Numbers;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** Lays a grid over a tile sheet, and makes a terrain of each tile that is clicked. */
final class SheetDialog extends PictureView {
    private static final Color PICKED = new Color(0xffd21f);
    private static final Color LEFT_OUT = new Color(0x50000000, true);
    private static final int MOST_OUTLINES = 20_000;

    private final SheetCut cut;
    private final Form form = Form.forDialog();
    private final JButton confirm = new JButton();
    /** The picked tile that the form is about. */
    private @Nullable Pos current;

    private SheetDialog(SheetCut cut) {
        super("Tile sheet", new Rectangle(cut.pixels.getWidth(), cut.pixels.getHeight()));
        this.cut = cut;
        form.section("The sheet, in pixels");
        length("Tile width", 1, () -> cut.width, n -> {
            cut.height = cut.height == cut.width ? n : cut.height;
            cut.width = n;
        });
        length("Tile height", 1, () -> cut.height, n -> cut.height = n);
        length("Margin", 0, () -> cut.margin, n -> cut.margin = n);
        length("Spacing", 0, () -> cut.spacing, n -> cut.spacing = n);
        form.note(() -> "Click each tile that is to become a terrain, and again to leave it out. The wheel zooms.");
        form.onlyWhen(() -> current != null, rows -> {
            rows.section("This terrain");
            FieldRows<Terrain> fields = new FieldRows<>(
                    rows,
                    cut::tiles,
                    () -> Stream.ofNullable(cut.picked.get(current)).toList(),
                    (label, change) -> cut.picked.computeIfPresent(current, (tile, terrain) -> change.apply(terrain)));
            Stream.of(Terrain.NAME, Terrain.BLOCKED, Terrain.COST).forEach(fields::add);
        });
        form.watch(() -> {
            confirm.setText(cut.picked.isEmpty() ? "Add" : "Add " + Numbers.counted(cut.picked.size(), "terrain"));
            confirm.setEnabled(!cut.picked.isEmpty());
        });
    }

    static void show(Window owner, SheetCut cut, Consumer<SheetCut> then) {
        SheetDialog view = new SheetDialog(cut);
        view.showBeside(view.form, owner, "Cut a tile sheet", view.confirm, () -> then.accept(cut));
    }

    private void length(String label, int least, Supplier<@Nullable Integer> value, IntConsumer apply) {
        form.number(label, new Range(least, PictureFile.LONGEST_SIDE), value, n -> {
            apply.accept(n);
            cut.picked.keySet().removeIf(tile -> !cut.tiles().contains(tile));
            current = cut.picked.containsKey(current) ? current : null;
        });
    }

    /** The first click on a picked tile only turns the form to it. */
    @Override
    void pressed(Point2D at) {
        Pos tile = cut.tileAt(at);
        if (tile.equals(current)) {
            cut.picked.remove(tile);
            current = null;
        } else if (cut.tiles().contains(tile)) {
            cut.pick(tile);
            current = tile;
        }
        form.refresh();
    }

    @Override
    void draw(Graphics2D g) {
        g.drawImage(cut.pixels, toScreen(), null);
        Area tiles = cut.tiles();
        for (int i = 0; i < Math.min(MOST_OUTLINES, tiles.width() * tiles.height()); i++) {
            Pos tile = new Pos(i % tiles.width(), i / tiles.width());
            Rectangle2D box = onScreen(cut.bounds(tile));
            if (!cut.picked.isEmpty() && !cut.picked.containsKey(tile)) {
                g.setColor(LEFT_OUT);
                g.fill(box);
            }
            g.setColor(GRID);
            g.draw(box);
        }
        g.setColor(PICKED);
        for (Pos tile : cut.picked.keySet()) {
            g.setStroke(new BasicStroke(tile.equals(current) ? 6 : 2.5f));
            g.draw(onScreen(cut.bounds(tile)));
        }
    }
}
