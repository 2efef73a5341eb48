package koban.editor.balance;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.SimulationReport;
import koban.analysis.fair.FairReport;
import koban.analysis.solver.Route;
import koban.analysis.solver.Solution;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Buttons;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.controls.Form;
import koban.fields.Range;
import koban.prose.GameWords;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The Balance tab: the verdict, the bots' win rate and its chart, auto-balance, and what to show on the board. */
record BalanceTab(Analyzer analyzer, Overlays overlays, BalanceActions actions, Form form) {
    private static final String WIDE = "span 2, growx, wmin 0";
    private static final Range TARGET = new Range(1, 100);

    static JComponent build(Analyzer analyzer, Overlays overlays, BalanceActions actions) {
        return new BalanceTab(analyzer, overlays, actions, Form.forPanel()).build();
    }

    private JComponent build() {
        form.add(verdictCard(), WIDE);
        form.onlyWhen(this::hasMounds, rows -> rows.add(carefulRow(), WIDE));
        form.add(winRateRow(), WIDE);
        form.note(this::gap);
        WinChart chart = new WinChart(actions::setEnergy);
        form.add(chart, WIDE);
        form.watch(() -> chart.show(new WinChart.Content(
                analyzer.curve.latest(),
                analyzer.carefulCurve.latest(),
                analyzer.curve.isFresh() && (analyzer.carefulCurve.isFresh() || analyzer.carefulCurve.latest() == null),
                analyzer.curve.isFresh() ? "No energy is known to win" : "The bots are playing…")));
        form.add(balanceRow(), WIDE + ", gaptop 6");
        form.add(overlaySwitches(), WIDE + ", gaptop 8");
        form.add(watchButtons(), WIDE + ", gaptop 6");
        form.onlyWhen(this::hasFixedTreasure, rows -> {
            rows.note(() -> "A fixed treasure is a secret only once. Among mounds it is new at every go.");
            rows.add(Buttons.aside("Spread mounds", actions::spreadMounds), "span 2, growx 0");
        });
        ReportView report = new ReportView();
        form.add(report, WIDE + ", gaptop 10");
        form.watch(() -> report.show(analyzer.report.latest()));
        follow();
        return form.scrolling();
    }

    /** A hidden tab costs the brush nothing, and its chart costs no games. */
    private void follow() {
        On.changeWhileShowing(form, this::onChange, form::refresh);
        form.addHierarchyListener(event -> analyzer.setWantsCurve(form.isShowing()));
    }

    private void onChange(Runnable listener) {
        analyzer.onChange(listener);
        overlays.onChange(listener);
        actions.onChange(listener);
    }

    private JComponent verdictCard() {
        JPanel card = Widgets.card(new MigLayout("insets 8 10 8 10, fillx, gap 8 1", "[][grow, fill]"));
        JLabel sign = new JLabel();
        JTextArea title = Widgets.paragraph("", Ink.TEXT);
        JTextArea details = Widgets.paragraph("", Ink.MUTED);
        Widgets.styled(title, "margin: 0,0,0,0; font: bold; foreground: " + Ink.TEXT.style());
        card.add(sign, "top");
        card.add(title, "wmin 0, wrap");
        card.add(details, "span 2, growx, wmin 0");
        form.watch(() -> {
            Headline headline = Headline.of(analyzer);
            Appraisal appraisal = analyzer.appraisal.latest();
            sign.setIcon(headline.icon(18));
            title.setText(headline.text());
            details.setText(appraisal == null || analyzer.isOverdue() ? "\n" : details(appraisal));
        });
        return card;
    }

    private static String details(Appraisal appraisal) {
        FairReport fair = appraisal.fair();
        if (fair != null && fair.enough() != null && fair.dearMound() != null) {
            return FairWords.details(fair, fair.enough(), fair.dearMound());
        }
        Solution solution = appraisal.solution();
        Integer least = appraisal.leastEnergy();
        Route route = solution.route();
        if (least == null) {
            return solution.leanestProven() ? "No start energy wins.\nSee Problems, under the board." : "\n";
        }
        String first = "Least energy that wins: %,d%s\n".formatted(least, solution.leanestProven() ? "" : " or less");
        if (route == null) {
            return first
                    + "The map gives %,d".formatted(appraisal.map().settings().energy());
        }
        return first + "Best route %sends with %,d".formatted(solution.best() ? "" : "found ", route.energyLeft());
    }

    private JComponent winRateRow() {
        JComboBox<String> bots = new JComboBox<>(
                Arrays.stream(BotKind.values()).map(GameWords::name).toArray(String[]::new));
        Widgets.named(bots, "Bot").setToolTipText("Which bot plays the map blind");
        bots.setSelectedIndex(analyzer.bot().ordinal());
        bots.addActionListener(event -> analyzer.setBot(BotKind.values()[bots.getSelectedIndex()]));
        JLabel verb = new JLabel();
        form.watch(() -> verb.setText(hasMounds() && analyzer.bot() == BotKind.EXPLORER ? "careless" : "wins"));
        return rateRow("win rate", ChartLine.BOT, bots, verb, analyzer.report);
    }

    private JComponent carefulRow() {
        JLabel sage = new JLabel(GameWords.name(BotKind.SAGE));
        sage.setToolTipText("Follows the blind plan, as a player who thinks ahead would");
        sage.setBorder(BorderFactory.createEmptyBorder(0, Theme.scale(7), 0, 0));
        return rateRow("careful win rate", ChartLine.CAREFUL, sage, new JLabel("careful"), analyzer.carefulReport);
    }

    private JComponent rateRow(
            String name, ChartLine line, JComponent bot, JLabel word, AnalysisPart<SimulationReport> games) {
        JLabel rate = Widgets.title("");
        rate.setName(name);
        JPanel row = new JPanel(new MigLayout("insets 0, fillx, gapx 5", "[][112!, fill][][grow, right]", "[center]"));
        row.add(new JLabel(line));
        row.add(bot);
        row.add(word, "wmin 0");
        row.add(rate, "wmin pref");
        form.watch(() -> {
            SimulationReport report = games.latest();
            rate.setText(report == null ? "–" : Headline.percent(report.winRate()));
            rate.setEnabled(games.isFresh());
        });
        return row;
    }

    private boolean hasFixedTreasure() {
        Appraisal appraisal = analyzer.appraisal.latest();
        return appraisal != null && appraisal.map().treasure() != null;
    }

    private boolean hasMounds() {
        Appraisal appraisal = analyzer.appraisal.latest();
        return appraisal != null && appraisal.fair() != null;
    }

    /** A blank line holds the place, so that the chart does not jump at every edit. */
    private String gap() {
        SimulationReport careful = analyzer.carefulReport.fresh();
        SimulationReport careless = analyzer.report.fresh();
        if (!hasMounds() || analyzer.bot() != BotKind.EXPLORER) {
            return "";
        }
        return careful == null || careless == null ? " " : FairWords.gap(careful.winRate(), careless.winRate());
    }

    private JComponent balanceRow() {
        JButton button = button("Auto-balance", () -> actions.isBalancing() || actions.canBalance(), () -> {
            if (actions.isBalancing()) {
                actions.cancel();
            } else {
                actions.balance();
            }
        });
        button.setToolTipText("Set the start energy at which the bot wins this often. A map with mounds stays fair");
        form.watch(() -> button.setText(actions.isBalancing() ? "Stop" : "Auto-balance"));
        JPanel row = new JPanel(new MigLayout("insets 0, fillx, gapx 5", "[grow, fill][][84!][]"));
        row.add(button, "wmin 0");
        row.add(new JLabel("to"));
        row.add(
                Form.loneNumber(
                        "Target win rate", TARGET, actions::targetPercent, actions::setTargetPercent, form::watch),
                "growx");
        row.add(new JLabel("%"));
        return row;
    }

    private JComponent overlaySwitches() {
        JPanel grid = new JPanel(new MigLayout("insets 0, fillx, wrap 2, gapy 2, hidemode 3", "[50%][50%]"));
        for (Overlays.Kind kind : Overlays.Kind.values()) {
            JCheckBox box = new JCheckBox(kind.title);
            box.setName(kind.title);
            box.setToolTipText(kind.hint);
            box.addActionListener(event -> overlays.setShown(kind, box.isSelected()));
            form.watch(() -> box.setSelected(overlays.isShown(kind)));
            form.watch(() -> box.setVisible(kind != Overlays.Kind.MOUNDS || hasMounds()));
            grid.add(box, kind == Overlays.Kind.MOUNDS ? "span 2" : "wmin 0");
        }
        return grid;
    }

    private JComponent watchButtons() {
        JPanel row = new JPanel(new MigLayout("insets 0, fillx", "[50%, fill][50%, fill]"));
        for (JButton button : List.of(
                button("Watch route", actions::canWatchRoute, actions::watchRoute),
                button("Watch bot", actions::canWatchBot, actions::watchBot))) {
            button.setIcon(Icons.of(MaterialDesignP.PLAY, 16));
            row.add(Widgets.styled(button, "margin: 3,4,3,6"), "wmin 0");
        }
        return row;
    }

    private JButton button(String name, BooleanSupplier enabled, Runnable action) {
        JButton button = Buttons.aside(name, action);
        form.watch(() -> button.setEnabled(enabled.getAsBoolean()));
        return button;
    }
}
