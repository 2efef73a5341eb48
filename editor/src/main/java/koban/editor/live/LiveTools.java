package koban.editor.live;

import java.awt.Color;
import koban.board.Overlay;
import koban.editor.workbench.Command;
import koban.editor.workbench.Extension;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.geometry.Area;
import koban.stream.LivePlaytest;

/** Adds the Live tab, the live playtest, and the outline of the hunt's bounds. */
public final class LiveTools implements Extension {
    static final String TAB = "Live";
    static final String PLAYTEST = "Playtest the live hunt";
    static final Color HUE = new Color(0x7a3fc4);

    @Override
    public void install(Workbench bench) {
        bench.addSideTab(TAB, () -> new LiveTab(bench, () -> playtest(bench)).component());
        bench.addCommand(
                Command.of(Menu.PLAY, "live", PLAYTEST, () -> playtest(bench)).withKeys("F9"));
        bench.addCommand(Command.of(Menu.PLAY, "live", "Show live hunt settings", () -> bench.showSideTab(TAB)));
        bench.addOverlay((g, camera) -> {
            Area bounds = bench.document().map().settings().live().bounds();
            if (bounds != null) {
                Overlay overlay = new Overlay(g, camera);
                overlay.outline(bounds, HUE);
                overlay.label("live hunt", bounds.x() + (bounds.width() - 1) / 2.0, bounds.y() - 0.5, HUE);
            }
        });
    }

    private static void playtest(Workbench bench) {
        LivePlaytest playtest = new LivePlaytest(bench.document().map());
        bench.showPlaytest("Live hunt with practice bots", playtest, playtest::close);
    }
}
