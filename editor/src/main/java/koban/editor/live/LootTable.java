package koban.editor.live;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import javax.swing.table.AbstractTableModel;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Buttons;
import koban.board.widgets.Widgets;
import koban.fields.Range;
import koban.map.Limits;
import koban.map.LiveSettings.LootRow;
import net.miginfocom.swing.MigLayout;

/** What chests may hold, with the chance that each row's weight gives it. */
final class LootTable extends JPanel {
    private static final List<String> COLUMNS = List.of("Item", "From", "To", "Weight", "%");
    private static final List<Integer> WIDTHS = List.of(92, 42, 34, 54, 34);
    private static final int ITEM = 0;
    private static final int FROM = 1;
    private static final int TO = 2;
    private static final int WEIGHT = 3;

    private final Supplier<List<LootRow>> source;
    private final Consumer<List<LootRow>> apply;
    private final Rows model = new Rows();
    private final JTable table;
    private final JButton remove = new JButton("Remove");
    private final JTextArea complaint = Widgets.paragraph("", Ink.BAD);
    private List<LootRow> rows;

    LootTable(Supplier<List<LootRow>> source, Consumer<List<LootRow>> apply) {
        super(new MigLayout("insets 0, fillx, wrap, gapy 0, hidemode 3"));
        this.source = source;
        this.apply = apply;
        this.rows = source.get();
        table = Widgets.styled(Widgets.named(new JTable(model), "Loot"), "font: -1; showHorizontalLines: true");
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.setSurrendersFocusOnKeystroke(true);
        table.putClientProperty("terminateEditOnFocusLost", true);
        table.getSelectionModel().addListSelectionListener(event -> refreshButtons());
        Widgets.styled(table.getTableHeader(), "font: -2").setReorderingAllowed(false);
        for (int column = 0; column < COLUMNS.size(); column++) {
            table.getColumnModel().getColumn(column).setPreferredWidth(Theme.scale(WIDTHS.get(column)));
        }
        JButton add = Buttons.of("Add item", () -> change(all -> all.add(new LootRow("new item", new Range(1, 1), 1))));
        remove.setName("Remove item");
        remove.addActionListener(event -> change(all -> all.remove(table.getSelectedRow())));
        complaint.setVisible(false);
        add(table.getTableHeader(), "growx, w 0:0");
        add(table, "growx, w 0:0");
        add(complaint, "growx, w 0:0, gaptop 4");
        add(add, "split 2, gaptop 6");
        add(remove, "gaptop 6");
        refreshButtons();
    }

    void refresh() {
        List<LootRow> now = source.get();
        if (now.equals(rows)) {
            return;
        }
        boolean sameSize = now.size() == rows.size();
        rows = now;
        if (sameSize) {
            model.fireTableRowsUpdated(0, rows.size() - 1);
        } else {
            table.removeEditor();
            model.fireTableDataChanged();
        }
        refreshButtons();
    }

    private void refreshButtons() {
        remove.setEnabled(table.getSelectedRow() >= 0 && rows.size() > 1);
    }

    private void change(Consumer<List<LootRow>> change) {
        try {
            List<LootRow> changed = new ArrayList<>(rows);
            change.accept(changed);
            apply.accept(changed);
            complaint.setVisible(false);
        } catch (IllegalArgumentException refused) {
            complaint.setText("Not changed: " + refused.getMessage() + ".");
            complaint.setVisible(true);
        }
    }

    /** One end of the count pushes the other along, so that either can be typed first. */
    private static LootRow with(LootRow loot, int column, String typed) {
        if (column == ITEM) {
            return new LootRow(typed, loot.count(), loot.weight());
        }
        if (!typed.matches("[0-9]{1,9}") || !Limits.LOOT.contains(Integer.parseInt(typed))) {
            throw new IllegalArgumentException(
                    "type a whole number from " + Limits.LOOT.min() + " to " + Limits.LOOT.max());
        }
        int n = Integer.parseInt(typed);
        Range count = loot.count();
        return switch (column) {
            case FROM -> new LootRow(loot.item(), new Range(n, Math.max(n, count.max())), loot.weight());
            case TO -> new LootRow(loot.item(), new Range(Math.min(n, count.min()), n), loot.weight());
            default -> new LootRow(loot.item(), count, n);
        };
    }

    private final class Rows extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return rows.size();
        }

        @Override
        public int getColumnCount() {
            return COLUMNS.size();
        }

        @Override
        public String getColumnName(int column) {
            return COLUMNS.get(column);
        }

        @Override
        public boolean isCellEditable(int row, int column) {
            return column <= WEIGHT;
        }

        @Override
        public Object getValueAt(int row, int column) {
            LootRow loot = rows.get(row);
            return switch (column) {
                case ITEM -> loot.item();
                case FROM -> loot.count().min();
                case TO -> loot.count().max();
                case WEIGHT -> loot.weight();
                default ->
                    Math.round(100.0
                            * loot.weight()
                            / rows.stream().mapToLong(LootRow::weight).sum());
            };
        }

        @Override
        public void setValueAt(Object typed, int row, int column) {
            change(all ->
                    all.set(row, with(all.get(row), column, typed.toString().strip())));
        }
    }
}
