package koban.editor.balance;

import javax.swing.JButton;
import koban.analysis.findings.Finding;
import koban.board.widgets.Buttons;
import koban.board.widgets.Widgets;

/** The button beside a verdict of "Needs luck". Problems may be showing a graver finding. */
final class FairFixButton {
    private FairFixButton() {}

    static JButton of(Analyzer analyzer, BalanceActions actions) {
        JButton button = Buttons.aside("Make it fair", actions::makeFair);
        Widgets.styled(button, "margin: 1,8,1,8; font: -1").setVisible(false);
        analyzer.onChange(() -> {
            Appraisal appraisal = analyzer.appraisal.latest();
            Finding luck = appraisal == null ? null : appraisal.mendableLuck();
            Finding.Fix fix = luck == null ? null : luck.fix();
            button.setVisible(fix != null);
            button.setEnabled(actions.canMakeFair());
            button.setToolTipText(fix == null ? null : fix.name());
        });
        return button;
    }
}
