package koban.editor.balance;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import koban.board.pictures.PictureCache;
import koban.editor.document.MapDocument;
import koban.editor.workbench.Command;
import koban.editor.workbench.Extension;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import org.jspecify.annotations.Nullable;

/** Adds the verdict, the Problems list, the Balance tab and their overlays to the editor. */
public final class Balance implements Extension {
    private static final String TAB = "Balance";

    private final Analyzer analyzer = new Analyzer();
    private final Overlays overlays = new Overlays(analyzer);
    private @Nullable MapDocument analyzed;

    @Override
    public void install(Workbench bench) {
        BalanceActions actions = new BalanceActions(bench, analyzer);
        ProblemsPanel problems = new ProblemsPanel(analyzer, actions::goTo, actions::fix);
        bench.addUnderBoard(problems);
        bench.addStatus(new VerdictButton(analyzer, () -> bench.showSideTab(TAB)));
        bench.addStatus(FairFixButton.of(analyzer, actions));
        bench.addSideTab(TAB, () -> {
            overlays.setShown(Overlays.Kind.ROUTE, true);
            return BalanceTab.build(analyzer, overlays, actions);
        });
        bench.addOverlay((g, camera) -> overlays.paint(g, camera, actions.moundInFocus()));
        overlays.onChange(bench::repaintBoard);
        addCommands(bench, actions, problems);
        bench.onMapChange(() -> {
            actions.cancel();
            analyzer.analyze(bench.document().map(), bench.document().equals(analyzed));
            analyzed = bench.document();
        });
        bench.window()
                .addPropertyChangeListener(
                        PictureCache.CHANGED,
                        change -> analyzer.analyze(bench.document().map(), true));
        bench.window().addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                actions.cancel();
                analyzer.stop();
            }
        });
    }

    private void addCommands(Workbench bench, BalanceActions actions, ProblemsPanel problems) {
        for (Overlays.Kind kind : Overlays.Kind.values()) {
            bench.addCommand(Command.of(
                            Menu.VIEW, "overlays", kind.title, () -> overlays.setShown(kind, !overlays.isShown(kind)))
                    .checkedWhen(() -> overlays.isShown(kind)));
        }
        bench.addCommand(Command.of(Menu.MAP, "fair", "Spread mounds", actions::spreadMounds));
        bench.addCommand(
                Command.of(Menu.MAP, "fair", "Make it fair", actions::makeFair).enabledWhen(actions::canMakeFair));
        bench.addCommand(Command.of(Menu.MAP, "balance", "Go to problems", problems::focusList)
                .withKeys("ctrl shift M"));
        bench.addCommand(Command.of(Menu.MAP, "balance", "Show balance", () -> bench.showSideTab(TAB))
                .withKeys("ctrl B"));
        bench.addCommand(Command.of(Menu.MAP, "balance", "Auto-balance energy", () -> {
                    bench.showSideTab(TAB);
                    actions.balance();
                })
                .enabledWhen(actions::canBalance));
        bench.addCommand(Command.of(Menu.PLAY, "watch", "Watch the best route", actions::watchRoute)
                .enabledWhen(actions::canWatchRoute));
        bench.addCommand(
                Command.of(Menu.PLAY, "watch", "Watch a bot", actions::watchBot).enabledWhen(actions::canWatchBot));
    }
}
