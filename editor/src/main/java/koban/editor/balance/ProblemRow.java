package koban.editor.balance;

import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Component;
import java.util.Locale;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import koban.analysis.findings.Finding;
import koban.analysis.findings.Severity;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import koban.geometry.Pos;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Draws a finding: its sign, its message, its tile and the button for its fix. */
final class ProblemRow extends JPanel implements ListCellRenderer<Finding> {
    private static final int EDGE = 6;

    private final JLabel message = new JLabel();
    private final JLabel tile = Widgets.muted("");
    private final JButton button = new JButton();

    ProblemRow() {
        super(new MigLayout("insets 0 10 0 " + EDGE + ", fill, hidemode 3, nocache, novisualpadding", "[grow][][]"));
        message.setIconTextGap(Theme.scale(8));
        Widgets.styled(button, "margin: 1,8,1,8; font: -1");
        add(message, "wmin 0, growx");
        add(tile, "wmin pref");
        add(button, "wmin pref, hmax 24");
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends Finding> list, Finding finding, int index, boolean selected, boolean focused) {
        show(finding);
        setBackground(
                selected ? ColorFunctions.mix(Ink.ACCENT.color(), list.getBackground(), 0.14f) : list.getBackground());
        return this;
    }

    /** Whether a click so far from the row's right edge is on the finding's button. */
    boolean isOnButton(Finding finding, int fromRight) {
        show(finding);
        return button.isVisible() && fromRight <= button.getPreferredSize().width + Theme.scale(EDGE);
    }

    private void show(Finding finding) {
        Pos at = finding.at();
        Finding.Fix fix = finding.fix();
        message.setText(finding.message());
        message.setIcon(sign(finding.severity()));
        tile.setText(at == null || finding.message().contains(at.toString()) ? "" : at.x() + ", " + at.y());
        button.setVisible(fix != null);
        button.setText(fix == null ? "" : "Fix: " + fix.name().toLowerCase(Locale.ROOT));
        setToolTipText(finding.message());
        getAccessibleContext().setAccessibleName(finding.severity().id() + ": " + finding.message());
    }

    private static Icon sign(Severity severity) {
        return switch (severity) {
            case ERROR -> Icons.of(MaterialDesignC.CLOSE_OCTAGON, 16, Ink.BAD);
            case WARNING -> Icons.of(MaterialDesignA.ALERT, 16, Ink.WARNING);
            case NOTE -> Icons.of(MaterialDesignI.INFORMATION_OUTLINE, 16, Ink.MUTED);
        };
    }
}
