package koban.editor.panels;

import java.awt.Dimension;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.theme.Icons;
import koban.board.widgets.Buttons;
import koban.board.widgets.Widgets;
import koban.editor.canvas.MapCanvas;
import koban.editor.commands.CommandButtons;
import koban.editor.content.ContentCommands;
import koban.editor.controls.Form;
import koban.editor.controls.PictureDrops;
import koban.editor.document.OpenDocuments;
import koban.editor.operations.Paint;
import koban.editor.pictures.PictureUses;
import koban.editor.tools.Toolbox;
import koban.map.Limits;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The left of the window: what to draw with, and the minimap. */
public final class PalettePanel extends JPanel {
    static final int COLUMN = 104;

    private final Toolbox toolbox;
    private final MapCanvas canvas;
    private final PictureUses pictures;
    private final Map<Placeable, Paint> lastUsed = new HashMap<>();

    public PalettePanel(
            OpenDocuments documents, Toolbox toolbox, MapCanvas canvas, CommandButtons buttons, PictureUses pictures) {
        super(new MigLayout("wrap 2, insets 6 8 8 8, gap 0 1", "[" + COLUMN + "!, fill][" + COLUMN + "!, fill]"));
        this.toolbox = toolbox;
        this.canvas = canvas;
        this.pictures = pictures;
        add(Widgets.heading("Terrain"), "span 2, split 5, gapleft 4, growx");
        add(buttons.plain("Terrains from a tile sheet…", MaterialDesignV.VIEW_GRID_PLUS_OUTLINE), "growx 0");
        add(buttons.plain("Add terrain…", MaterialDesignP.PLUS), "growx 0");
        add(buttons.plain("Change terrain…", MaterialDesignP.PENCIL_OUTLINE), "growx 0");
        add(buttons.plain("Remove or reset terrain", MaterialDesignD.DELETE_OUTLINE), "growx 0");
        TerrainList terrains =
                new TerrainList(documents, toolbox, canvas::requestFocusInWindow, () -> buttons.run("Change terrain…"));
        add(scrolling(terrains), "span 2, hmin 76");
        PictureDrops.on(terrains, (files, point) -> pictures.offer(files, terrains, point, terrains.at(point)));
        PictureDrops.on(this, (files, point) -> pictures.offer(files, this, point, null));
        addCostBrush();
        add(Widgets.heading("Features"), "gapleft 4, gaptop 4");
        AbstractButton boss = buttons.plain(ContentCommands.NEW_BOSS, MaterialDesignP.PLUS);
        boss.setText("New boss");
        add(boss, "wmin 0, gaptop 4");
        for (Placeable placeable : Placeable.all()) {
            add(button(placeable), "wmin 0");
        }
        add(canvas.minimap(), "newline, span 2, gaptop 8:8:push, wmin 0");
    }

    private static JComponent scrolling(TerrainList list) {
        JScrollPane pane =
                new JScrollPane(
                        list, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER) {
                    @Override
                    public Dimension getPreferredSize() {
                        return new Dimension(0, list.wantedHeight());
                    }

                    @Override
                    public boolean isValidateRoot() {
                        return false;
                    }
                };
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    private void addCostBrush() {
        JToggleButton button = toggle(
                "Own cost", "The cost brush gives tiles a cost of their own (C)", () -> new Paint.Cost(toolbox.cost()));
        button.setIcon(Icons.of(MaterialDesignN.NUMERIC, 24));
        JComponent cost = Form.loneNumber(
                "Cost to paint",
                Limits.COST,
                toolbox::cost,
                number -> toolbox.choose(new Paint.Cost(number)),
                toolbox::onChange);
        toolbox.onChange(() -> button.setSelected(toolbox.paint() instanceof Paint.Cost));
        add(button, "wmin 0, gaptop 2");
        add(cost, "wmin 0, gaptop 2, gapleft 4");
    }

    private JToggleButton button(Placeable placeable) {
        JToggleButton button =
                toggle(placeable.title(), placeable.hint(), () -> lastUsed.getOrDefault(placeable, placeable.usual()));
        if (placeable.usual() instanceof Paint.Place usual) {
            Supplier<Paint.Place> brush = () -> (Paint.Place)
                    (placeable.covers(toolbox.paint()) ? toolbox.paint() : lastUsed.getOrDefault(placeable, usual));
            button.setIcon(new Sprite(() -> Art.own(
                            pictures.map(),
                            brush.get().art().image(),
                            Art.feature(brush.get().feature())))
                    .icon(24));
            PictureDrops.on(button, (files, point) -> pictures.useFor(brush.get(), placeable::covers, files));
        } else {
            button.setIcon(Art.START.icon(24));
        }
        toolbox.onChange(() -> {
            button.setSelected(placeable.covers(toolbox.paint()));
            if (button.isSelected() && Placeable.isRepeated(toolbox.paint())) {
                lastUsed.put(placeable, toolbox.paint());
            }
            lastUsed.put(
                    placeable, Placeable.matched(lastUsed.getOrDefault(placeable, placeable.usual()), toolbox.paint()));
            button.repaint();
        });
        return button;
    }

    private JToggleButton toggle(String title, String hint, Supplier<Paint> paint) {
        JToggleButton button = Buttons.flat(new JToggleButton(title), title, () -> {
            toolbox.choose(paint.get());
            canvas.requestFocusInWindow();
        });
        button.setToolTipText(hint);
        button.setHorizontalAlignment(SwingConstants.LEADING);
        return button;
    }
}
