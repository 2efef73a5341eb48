package koban.editor.balance;

import java.util.Arrays;
import java.util.Objects;
import javax.swing.JLabel;
import javax.swing.JPanel;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Cause;
import koban.analysis.bots.SimulationReport;
import koban.board.widgets.Widgets;
import koban.content.Item;
import koban.format.text.Numbers;
import koban.prose.GameWords;
import koban.rules.event.Defeat;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** How the bots' games went, a figure a line. */
final class ReportView extends JPanel {
    private @Nullable SimulationReport shown;

    ReportView() {
        super(new MigLayout("insets 0, fillx, wrap 2, gapy 2", "[grow][right]"));
        setName("report");
    }

    void show(@Nullable SimulationReport report) {
        if (!Objects.equals(report, shown)) {
            shown = report;
            removeAll();
            if (report != null) {
                addOutcomes(report);
                addLoot(report);
            }
            revalidate();
            repaint();
        }
    }

    private void addOutcomes(SimulationReport report) {
        add(Widgets.heading("In " + Numbers.counted(report.runs(), "game")), "span 2");
        line(
                "Win rate, 95% interval",
                Headline.percent(report.winRateLow()) + " – " + Headline.percent(report.winRateHigh()));
        for (Cause cause : Cause.values()) {
            if (report.losses(cause) > 0) {
                line(name(cause), Headline.percent((double) report.losses(cause) / report.runs()));
            }
        }
        if (report.wins() > 0) {
            line("Energy left at a win", "%,.0f".formatted(report.energyLeft()));
        }
        line("Steps a game", "%,.0f".formatted(report.steps()));
    }

    private void addLoot(SimulationReport report) {
        double items =
                Arrays.stream(Item.Kind.values()).mapToDouble(report::items).sum();
        if (report.huntsCompleted() > 0 || (report.bot() == BotKind.ADVENTURER && report.huntsStarted() > 0)) {
            line("Hunt completed", Headline.percent((double) report.huntsCompleted() / report.runs()));
        }
        if (items > 0 || report.ryo() >= 1) {
            line("Loot a game", "%,.0f ryo, %.1f items".formatted(report.ryo(), items));
        }
    }

    private static String name(Cause cause) {
        return switch (cause) {
            case ENERGY -> GameWords.defeat(Defeat.ENERGY);
            case TIME -> GameWords.defeat(Defeat.TIME);
            case HP -> GameWords.defeat(Defeat.HP);
            case GAVE_UP -> "Gave up";
        };
    }

    private void line(String name, String value) {
        add(Widgets.muted(name), "wmin 0");
        add(new JLabel(value));
    }
}
