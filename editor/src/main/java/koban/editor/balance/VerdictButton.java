package koban.editor.balance;

import javax.swing.JButton;
import koban.analysis.bots.SimulationReport;
import koban.board.widgets.Buttons;
import koban.board.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The verdict in the status bar. */
final class VerdictButton extends JButton {
    private final Analyzer analyzer;
    private @Nullable Headline shown;

    VerdictButton(Analyzer analyzer, Runnable showDetails) {
        this.analyzer = analyzer;
        Buttons.flat(this, "verdict", showDetails);
        setToolTipText("Show the Balance tab");
        analyzer.onChange(this::refresh);
        refresh();
    }

    private void refresh() {
        Headline verdict = Headline.of(analyzer);
        Headline headline = new Headline(verdict.text() + botsWin(), verdict.ink());
        if (!headline.equals(shown)) {
            shown = headline;
            setText(headline.text());
            setIcon(headline.icon(16));
            getAccessibleContext().setAccessibleName(headline.text());
            Widgets.styled(
                    this,
                    "font: bold; toolbar.margin: 2,6,2,6; foreground: "
                            + headline.ink().style());
        }
    }

    /** An old win rate beside a new verdict could contradict it. */
    private String botsWin() {
        Appraisal appraisal = analyzer.appraisal.latest();
        SimulationReport report = analyzer.report.latest();
        if (appraisal == null || appraisal.leastEnergy() == null || analyzer.failure() != null) {
            return "";
        }
        boolean matches = analyzer.report.isFresh() == analyzer.appraisal.isFresh();
        return (appraisal.fair() == null ? "; bots win " : "; " + analyzer.bot().id() + " wins ")
                + (report != null && matches ? Headline.percent(report.winRate()) : "…");
    }
}
