package koban.editor.balance;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import koban.analysis.bots.Report;
import koban.board.Camera;
import koban.board.Overlay;
import koban.board.art.Art;
import koban.map.Area;

/** What the analysis draws over the board, and which of it is switched on. */
final class Overlays {
    private static final int OUT_OF_REACH = 0xa81c1426;
    private static final int FOOTFALL = 0x7a1fd1;
    private static final int[] FOOTFALL_ALPHA = {0, 0x30, 0x52, 0x74, 0x96, 0xb4};
    private static final Color DEATH = new Color(0xc0281c);
    private static final double SMALLEST_SKULL = 16;

    enum Kind {
        ROUTE("Best route", "The best route, with the energy along it"),
        REACH("Reach", "Darken what the energy does not reach"),
        PATHS("Bots' paths", "Colour the tiles by how many games crossed them"),
        DEATHS("Bots' deaths", "Mark where games were lost, and how many");

        final String title;
        final String hint;

        Kind(String title, String hint) {
            this.title = title;
            this.hint = hint;
        }
    }

    private final Analyzer analyzer;
    private final Set<Kind> shown = EnumSet.noneOf(Kind.class);
    private final List<Runnable> listeners = new ArrayList<>();

    Overlays(Analyzer analyzer) {
        this.analyzer = analyzer;
        analyzer.onChange(() -> {
            if (!shown.isEmpty()) {
                listeners.forEach(Runnable::run);
            }
        });
    }

    /** Calls back when the picture changes. */
    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    boolean isShown(Kind kind) {
        return shown.contains(kind);
    }

    void setShown(Kind kind, boolean on) {
        if (on ? shown.add(kind) : shown.remove(kind)) {
            analyzer.setWantsReach(isShown(Kind.REACH));
            listeners.forEach(Runnable::run);
        }
    }

    void paint(Graphics2D g, Camera camera) {
        Appraisal appraisal = analyzer.appraisal.latest();
        if (shown.isEmpty() || appraisal == null) {
            return;
        }
        Overlay overlay = new Overlay(g, camera);
        BitSet reach = analyzer.reach.latest();
        Report report = analyzer.report.latest();
        RouteSketch sketch = appraisal.sketch();
        if (isShown(Kind.REACH) && reach != null) {
            int width = appraisal.map().width();
            overlay.wash((x, y) -> reach.get(y * width + x) ? 0 : OUT_OF_REACH);
        }
        if (isShown(Kind.PATHS) && report != null) {
            overlay.wash((x, y) -> footfall(report.visits(x, y), report.runs()));
        }
        if (isShown(Kind.ROUTE) && sketch != null) {
            sketch.paint(overlay, camera);
        }
        if (isShown(Kind.DEATHS) && report != null) {
            paintDeaths(overlay, camera, report.deaths());
        }
    }

    /** A few steps of colour read better than a gradient, and the root keeps a rare detour visible. */
    private static int footfall(int visits, int games) {
        int step = (int) Math.ceil(Math.sqrt((double) visits / games) * (FOOTFALL_ALPHA.length - 1));
        return step == 0 ? 0 : FOOTFALL_ALPHA[step] << 24 | FOOTFALL;
    }

    private static void paintDeaths(Overlay overlay, Camera camera, List<Report.Deaths> deadliestFirst) {
        Area visible = camera.visible();
        for (int i = deadliestFirst.size() - 1; i >= 0; i--) {
            Report.Deaths deaths = deadliestFirst.get(i);
            if (visible.contains(deaths.at())) {
                double share = Math.sqrt(
                        (double) deaths.count() / deadliestFirst.get(0).count());
                double size = Math.max(SMALLEST_SKULL / camera.tileSize(), 0.5 + 0.5 * share);
                overlay.sprite(Art.SKULL, deaths.at().x(), deaths.at().y(), size);
                if (deaths.count() > 1) {
                    overlay.label(
                            String.valueOf(deaths.count()),
                            deaths.at().x() + 0.3 * size,
                            deaths.at().y() + 0.32 * size,
                            DEATH);
                }
            }
        }
    }
}
