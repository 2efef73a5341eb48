package koban.editor.menus;

import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.awt.Window;
import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.editor.controls.TerrainBox;
import koban.editor.document.MapDocument;
import koban.geometry.Pos;
import koban.map.Limits;
import koban.map.TileMap;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Asks for a new size and the side that stays put, and says first what would be cut off. */
final class ResizeDialog {
    private record Anchor(String name, Ikon glyph) {}

    private static final List<Anchor> ANCHORS = List.of(
            new Anchor("Top left", MaterialDesignA.ARROW_TOP_LEFT),
            new Anchor("Top", MaterialDesignA.ARROW_UP),
            new Anchor("Top right", MaterialDesignA.ARROW_TOP_RIGHT),
            new Anchor("Left", MaterialDesignA.ARROW_LEFT),
            new Anchor("Middle", MaterialDesignC.CIRCLE_SMALL),
            new Anchor("Right", MaterialDesignA.ARROW_RIGHT),
            new Anchor("Bottom left", MaterialDesignA.ARROW_BOTTOM_LEFT),
            new Anchor("Bottom", MaterialDesignA.ARROW_DOWN),
            new Anchor("Bottom right", MaterialDesignA.ARROW_BOTTOM_RIGHT));

    private final MapDocument document;
    private final Form form = Form.forDialog();
    private int width;
    private int height;
    private Pos anchor = Pos.ORIGIN;

    private ResizeDialog(MapDocument document) {
        this.document = document;
        this.width = document.map().width();
        this.height = document.map().height();
    }

    static void show(Window owner, MapDocument document) {
        new ResizeDialog(document).ask(owner);
    }

    private void ask(Window owner) {
        TileMap map = document.map();
        TerrainBox ground =
                new TerrainBox(map.palette().all(), map.terrain(map.width() - 1, map.height() - 1)).picturedAsOn(map);
        form.number("Width", Limits.SIDE, () -> width, number -> width = number);
        form.number("Height", Limits.SIDE, () -> height, number -> height = number);
        form.row("Keep to", anchors());
        form.row("New ground", ground);
        form.note(() -> reframing().warning(), Ink.WARNING);
        FormDialog.show(
                owner,
                "Resize map",
                form,
                "Resize",
                () -> document.commit("Resize map", reframing().applyTo(document.state(), ground.terrain())));
    }

    private Reframing reframing() {
        return Reframing.toSize(document.map(), width, height, anchor);
    }

    private JPanel anchors() {
        JPanel grid = new JPanel(new GridLayout(3, 3, 2, 2));
        ButtonGroup group = new ButtonGroup();
        for (int i = 0; i < ANCHORS.size(); i++) {
            Pos place = new Pos(i % 3, i / 3);
            JToggleButton button = new JToggleButton(Icons.of(ANCHORS.get(i).glyph()), place.equals(anchor));
            Widgets.named(button, ANCHORS.get(i).name()).setToolTipText(button.getName());
            button.addItemListener(event -> {
                if (button.isSelected()) {
                    anchor = place;
                    form.refresh();
                }
            });
            group.add(button);
            grid.add(button);
        }
        JPanel holder = new JPanel(new FlowLayout(FlowLayout.LEADING, 0, 0));
        holder.add(grid);
        return holder;
    }
}
