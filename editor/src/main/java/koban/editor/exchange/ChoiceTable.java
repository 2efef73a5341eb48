package koban.editor.exchange;

import java.awt.Component;
import java.awt.Cursor;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Map;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.table.DefaultTableCellRenderer;
import koban.board.art.Art;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import koban.editor.controls.MapPreview;
import koban.format.tiled.TiledMap;
import koban.geometry.Pos;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The layers and tiles of a Tiled map, each with its picture and the terrain that it becomes. */
final class ChoiceTable extends JTable {
    static final int PICTURE = 24;

    private final TerrainChoices choices;
    private Map<TiledMap.Tile, BufferedImage> pictures = Map.of();

    ChoiceTable(TerrainChoices choices) {
        super(choices);
        this.choices = choices;
        Widgets.named(this, "Layers and tiles");
        setRowHeight(Theme.scale(PICTURE + 6));
        setFillsViewportHeight(true);
        putClientProperty("JTable.autoStartsEdit", false);
        getTableHeader().setReorderingAllowed(false);
        getColumnModel().getColumn(0).setPreferredWidth(Theme.scale(190));
        getColumnModel().getColumn(1).setPreferredWidth(Theme.scale(100));
        getColumnModel().getColumn(TerrainChoices.TERRAIN_COLUMN).setPreferredWidth(Theme.scale(110));
        // Tab leaves the table for the terrain box, and Enter imports.
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        getInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke("ENTER"), "none");
        setDefaultRenderer(Object.class, new DefaultTableCellRenderer() {
            @Override
            public Component getTableCellRendererComponent(
                    JTable table, @Nullable Object value, boolean selected, boolean focused, int row, int column) {
                super.getTableCellRendererComponent(table, value, selected, false, row, column);
                setIcon(iconAt(row, column));
                setIconTextGap(Theme.scale(8));
                return this;
            }
        });
    }

    void showPictures(Map<TiledMap.Tile, BufferedImage> loaded) {
        pictures = loaded;
        repaint();
    }

    /** A click on the map selects the tile there; a drag, or a click with a modifier, adds to the selection. */
    void selectFrom(MapPreview preview) {
        MouseAdapter picking = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (!event.isShiftDown() && !event.isControlDown() && !event.isMetaDown()) {
                    clearSelection();
                }
                requestFocusInWindow();
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                Pos at = preview.tileAt(event.getPoint());
                if (at != null) {
                    choices.rowOf(at).ifPresent(row -> {
                        addRowSelectionInterval(row, row);
                        scrollRectToVisible(getCellRect(row, 0, true));
                    });
                }
            }
        };
        preview.addMouseListener(picking);
        preview.addMouseMotionListener(picking);
        preview.setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
    }

    private @Nullable Icon iconAt(int row, int column) {
        if (column != 0) {
            Terrain terrain = column == TerrainChoices.TERRAIN_COLUMN ? choices.outcome(row) : null;
            return terrain == null ? null : Art.terrain(terrain).icon(PICTURE);
        }
        TiledMap.Tile tile = choices.tile(row);
        if (tile == null) {
            return Icons.of(MaterialDesignL.LAYERS_OUTLINE, PICTURE);
        }
        BufferedImage picture = pictures.get(tile);
        return picture == null ? Icons.of(MaterialDesignI.IMAGE_OUTLINE, PICTURE, Ink.MUTED) : new ImageIcon(picture);
    }
}
