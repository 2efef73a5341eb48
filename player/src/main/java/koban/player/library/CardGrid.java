package koban.player.library;

import java.awt.GridLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import koban.board.theme.Theme;

/** Cards in as many equal columns as the width has room for. */
final class CardGrid extends JPanel {
    private static final int NARROWEST_CARD = 205;
    private static final int GAP = 8;

    private final GridLayout grid;

    CardGrid(List<? extends JComponent> cards) {
        grid = new GridLayout(0, 4, GAP, GAP);
        setLayout(grid);
        cards.forEach(this::add);
    }

    @Override
    public void doLayout() {
        int columns = Math.max(1, getWidth() / (Theme.scale(NARROWEST_CARD) + GAP));
        columns = Math.min(columns, 4);
        if (columns != grid.getColumns()) {
            grid.setColumns(columns);
            SwingUtilities.invokeLater(this::revalidate);
        }
        super.doLayout();
    }
}
