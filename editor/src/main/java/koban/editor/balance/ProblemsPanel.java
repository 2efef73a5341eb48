package koban.editor.balance;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import koban.analysis.findings.Finding;
import koban.analysis.findings.Severity;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Buttons;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.geometry.Pos;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/**
 * The findings under the board: the gravest on one line, or all in a list. Its height changes only when asked to, so that
 * the board never jumps under the brush.
 */
final class ProblemsPanel extends JPanel {

    private static final int ROW_HEIGHT = 28;
    private static final int UNFOLDED_ROWS = 6;
    private static final String EMPTY_NOTE = "The map is checked as you paint.";

    private final Analyzer analyzer;
    private final Consumer<Pos> goTo;
    private final Consumer<Finding> fix;
    private final ProblemRow row = new ProblemRow();
    private final JList<Finding> list = new JList<>() {
        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            if (findings.isEmpty()) {
                g.setColor(Ink.MUTED.color());
                FlatUIUtils.drawString(this, g, EMPTY_NOTE, Theme.scale(10), Theme.scale(19));
            }
        }
    };
    private final JScrollPane scroll = Widgets.scrolling(list);
    private final MigLayout layout = new MigLayout("insets 0, gap 0, fillx", "[][][grow][]");
    private final JLabel summary = Widgets.muted("");
    private final JButton grow =
            Buttons.flat(MaterialDesignC.CHEVRON_UP, "Show all problems", () -> setUnfolded(!isUnfolded()));

    private List<Finding> findings = List.of();

    ProblemsPanel(Analyzer analyzer, Consumer<Pos> goTo, Consumer<Finding> fix) {
        setLayout(layout);
        this.analyzer = analyzer;
        this.goTo = goTo;
        this.fix = fix;
        Widgets.styled(this, "border: 1,0,0,0," + Ink.LINE.style());
        setUpList();
        scroll.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        add(Widgets.styled(new JLabel("Problems"), "font: bold"), "cell 0 0, gapleft 10, hmin " + ROW_HEIGHT);
        add(summary, "cell 1 0, gapleft 8, gapright 10");
        add(grow, "cell 3 0, hmax 24, gapleft 4, gapright 4");
        add(scroll);
        setUnfolded(false);
        analyzer.onChange(this::refresh);
    }

    private void setUpList() {
        list.setName("problems");
        list.getAccessibleContext().setAccessibleName("Problems");
        list.setCellRenderer(row);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);

        // Fixed sizes spare the list from measuring a hundred thousand rows.
        list.setFixedCellHeight(Theme.scale(ROW_HEIGHT));
        list.setFixedCellWidth(1);
        list.setRequestFocusEnabled(false);
        list.addListSelectionListener(event -> {
            if (list.hasFocus() && !event.getValueIsAdjusting() && !list.isSelectionEmpty()) {
                visit(list.getSelectedValue());
            }
        });
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                click(event);
            }
        });
        On.key(list, "ENTER", () -> {
            if (!list.isSelectionEmpty()) {
                fix.accept(list.getSelectedValue());
            }
        });
    }

    /** Takes the keyboard to the list. */
    void focusList() {
        if (findings.size() > 1) {
            setUnfolded(true);
        }
        if (list.isSelectionEmpty() && !findings.isEmpty()) {
            list.setSelectedIndex(0);
            visit(list.getSelectedValue());
        }
        list.requestFocusInWindow();
    }

    private void click(MouseEvent event) {
        int index = list.locationToIndex(event.getPoint());
        if (SwingUtilities.isLeftMouseButton(event)
                && index >= 0
                && list.getCellBounds(index, index).contains(event.getPoint())) {
            Finding finding = findings.get(index);
            visit(finding);
            if (row.isOnButton(finding, list.getWidth() - event.getX())) {
                fix.accept(finding);
            }
        }
    }

    private void visit(Finding finding) {
        if (finding.at() != null) {
            goTo.accept(finding.at());
        }
    }

    private boolean isUnfolded() {
        return list.getVisibleRowCount() > 1;
    }

    private void setUnfolded(boolean unfolded) {
        list.setVisibleRowCount(unfolded ? UNFOLDED_ROWS : 1);
        layout.setComponentConstraints(scroll, (unfolded ? "cell 0 1 4 1" : "cell 2 0") + ", growx, wmin 0, hmin pref");
        scroll.setVerticalScrollBarPolicy(
                unfolded
                        ? ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED
                        : ScrollPaneConstants.VERTICAL_SCROLLBAR_NEVER);
        scroll.setWheelScrollingEnabled(unfolded);
        scroll.getViewport().setViewPosition(new Point());
        grow.setIcon(Icons.of(unfolded ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_UP));
        grow.setToolTipText(unfolded ? "Show only the first problem" : "Show all problems");
        showSummary();
        list.invalidate();
        revalidate();
    }

    @SuppressWarnings("ReferenceEquality") // This runs at every edit, and the lists may be very long.
    private void refresh() {
        Appraisal appraisal = analyzer.appraisal.latest();
        List<Finding> next = appraisal == null ? List.of() : appraisal.findings();
        if (next != findings || next.isEmpty()) {
            findings = next;
            list.setListData(next.toArray(Finding[]::new));
            showSummary();
        }
    }

    private void showSummary() {
        if (findings.isEmpty()) {
            summary.setText(analyzer.appraisal.latest() == null ? "checking…" : "none");
        } else {
            summary.setText(
                    isUnfolded()
                            ? Severity.tally(
                                    findings.stream().map(Finding::severity).toList())
                            : "1 of %,d".formatted(findings.size()));
        }
    }
}
