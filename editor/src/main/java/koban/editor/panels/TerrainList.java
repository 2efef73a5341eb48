package koban.editor.panels;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import javax.swing.text.Position;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.document.OpenDocuments;
import koban.editor.operations.Paint;
import koban.editor.tools.Toolbox;
import koban.fields.Range;
import koban.map.Palette;
import koban.map.Terrain;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The map's terrains as swatches with their costs, two abreast in the order of their number keys. */
final class TerrainList extends JList<Terrain> {
    private static final int ROW_HEIGHT = 38;
    private static final Range ROWS = new Range(5, 8);

    private final OpenDocuments documents;
    private final Toolbox toolbox;
    private Palette palette = Palette.DEFAULT;
    private List<Terrain> terrains = List.of();

    TerrainList(OpenDocuments documents, Toolbox toolbox, Runnable clicked, Runnable doubleClicked) {
        this.documents = documents;
        this.toolbox = toolbox;
        setName("terrains");
        getAccessibleContext().setAccessibleName("Terrains");
        setLayoutOrientation(HORIZONTAL_WRAP);
        setVisibleRowCount(0);
        setFixedCellHeight(Theme.scale(ROW_HEIGHT));
        setFixedCellWidth(Theme.scale(PalettePanel.COLUMN));
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setRequestFocusEnabled(false);
        setToolTipText("");
        Widgets.styled(this, "background: " + Ink.PAPER.style());
        setCellRenderer((list, terrain, index, selected, focused) -> swatch(terrain, selected, focused));
        addListSelectionListener(event -> {
            if (getSelectedIndex() >= 0 && !toolbox.paint().equals(new Paint.Ground(getSelectedValue()))) {
                toolbox.choose(new Paint.Ground(getSelectedValue()));
            }
        });
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                Terrain terrain = at(event.getPoint());
                if (terrain != null) {
                    toolbox.choose(new Paint.Ground(terrain));
                    clicked.run();
                }
            }

            /** Not on the press, which the list would go on to handle once the dialog had closed. */
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2 && at(event.getPoint()) != null) {
                    doubleClicked.run();
                }
            }
        });
        On.resize(this, () -> setFixedCellWidth(Math.max(1, getWidth() / 2)));
        documents.onChange(this::refresh);
        toolbox.onChange(this::refresh);
        refresh();
    }

    /** There is a row to spare, so that what lies below stays put when a terrain is added. */
    int wantedHeight() {
        return Theme.scale(ROW_HEIGHT) * ROWS.clamp((terrains.size() + 1) / 2);
    }

    @Nullable
    Terrain at(Point point) {
        int index = locationToIndex(point);
        return getCellBounds(index, index).contains(point) ? getModel().getElementAt(index) : null;
    }

    @Override
    public String getToolTipText(MouseEvent event) {
        Terrain terrain = terrains.get(locationToIndex(event.getPoint()));
        return terrain.name() + " (type " + palette.keyOf(terrain) + "). Double-click to change it";
    }

    /** Letters are the tools' keys, even while this list has the focus. */
    @Override
    public int getNextMatch(String prefix, int startIndex, Position.Bias bias) {
        return -1;
    }

    private void refresh() {
        Palette current = documents.front().map().palette();
        if (terrains.isEmpty() || !current.equals(palette)) {
            palette = current;
            terrains = current.all().stream()
                    .sorted(Comparator.comparingInt(current::keyOf))
                    .toList();
            setListData(terrains.toArray(Terrain[]::new));
        }
        int index = toolbox.paint() instanceof Paint.Ground ground ? terrains.indexOf(ground.terrain()) : -1;
        if (index < 0) {
            clearSelection();
        } else if (index != getSelectedIndex()) {
            setSelectedIndex(index);
            if (isShowing()) {
                ensureIndexIsVisible(index);
            }
        }
    }

    private Component swatch(Terrain terrain, boolean selected, boolean focused) {
        JPanel cell = new JPanel(new MigLayout("insets 3 4 3 0, gap 6 0, filly", "[][grow]"));
        cell.setOpaque(false);
        if (selected) {
            Widgets.styled(
                    cell,
                    "background: $List.selectionBackground; border: 0,0,0,0,"
                            + (focused ? Ink.ACCENT.style() : "$List.selectionBackground") + ",1,10");
        }
        JLabel key = Widgets.styled(
                new JLabel(String.valueOf(palette.keyOf(terrain))),
                "font: -3; background: " + Ink.CARD.style() + "; border: 0,3,0,3," + Ink.LINE.style() + ",1,6");
        // Added first, so that it lies over the swatch's corner.
        cell.add(key, "pos 1 1");
        cell.add(new JLabel(Art.terrain(documents.front().map(), terrain).icon(30)), "spany 2");
        cell.add(new JLabel(terrain.name()), "wmin 0, wrap");
        cell.add(
                Widgets.styled(
                        new JLabel(terrain.blocked() ? "blocked" : "cost " + terrain.cost()),
                        "font: -2; foreground: " + Ink.MUTED.style()),
                "wmin 0");
        cell.getAccessibleContext().setAccessibleName(terrain.name());
        return cell;
    }
}
