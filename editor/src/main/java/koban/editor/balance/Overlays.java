package koban.editor.balance;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import koban.analysis.bots.SimulationReport;
import koban.board.Camera;
import koban.board.Overlay;
import koban.board.art.Art;
import koban.geometry.Area;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** What the analysis draws over the board, and which of it is switched on. */
final class Overlays {
    private static final int OUT_OF_REACH = 0xa81c1426;
    private static final Color FOOTFALL = new Color(0xb87a1fd1, true);
    private static final double SMALLEST_TILE_FOR_DOTS = 14;
    private static final double SMALLEST_TILE_FOR_SPECKLE = 4;
    private static final int WASH_STEPS = 4;
    private static final Color DEATH = new Color(0xc0281c);
    private static final double SMALLEST_SKULL = 16;
    private static final Color DEAR = new Color(0xa85a00);
    private static final double BELOW_MOUND = 0.72;

    enum Kind {
        ROUTE(
                "Best route",
                "The best route, with the energy along it. With mounds, the blind plan's way to the dear one"),
        REACH("Reach", "Darken what the energy does not reach"),
        PATHS("Bots' paths", "Dot the tiles: the larger, the more games crossed them"),
        DEATHS("Bots' deaths", "Mark where games were lost, and how many"),
        MOUNDS(
                "Ways to mounds",
                "Mark the dear mound, and draw the blind plan's way to one that is pointed at or chosen");

        final String title;
        final String hint;

        Kind(String title, String hint) {
            this.title = title;
            this.hint = hint;
        }
    }

    private final Analyzer analyzer;
    private final Set<Kind> shown = EnumSet.of(Kind.MOUNDS);
    private final List<Runnable> listeners = new ArrayList<>();

    Overlays(Analyzer analyzer) {
        this.analyzer = analyzer;
        analyzer.onChange(() -> {
            Appraisal appraisal = analyzer.appraisal.latest();
            boolean hasMounds = appraisal != null && appraisal.fair() != null;
            if (shown.stream().anyMatch(kind -> kind != Kind.MOUNDS || hasMounds)) {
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

    /** {@code mound} is the one that the designer is looking at. */
    void paint(Graphics2D g, Camera camera, @Nullable Pos mound) {
        Appraisal appraisal = analyzer.appraisal.latest();
        if (shown.isEmpty() || appraisal == null) {
            return;
        }
        Overlay overlay = new Overlay(g, camera);
        BitSet reach = analyzer.reach.latest();
        SimulationReport report = analyzer.report.latest();
        boolean marksMounds = isShown(Kind.MOUNDS) && analyzer.appraisal.isFresh();
        RouteSketch way = marksMounds && mound != null ? appraisal.ways().get(mound) : null;
        RouteSketch sketch = way == null && isShown(Kind.ROUTE) ? appraisal.sketch() : way;
        if (isShown(Kind.REACH) && reach != null) {
            int width = appraisal.map().width();
            // From far away a lone wall among reached tiles is only speckle, and slow to draw.
            int blur = camera.tileSize() < SMALLEST_TILE_FOR_SPECKLE ? 1 : 0;
            overlay.wash((x, y) -> isNear(reach, y * width + x, blur, blur * width) ? 0 : OUT_OF_REACH);
        }
        if (isShown(Kind.PATHS) && report != null) {
            paintPaths(g, camera, report);
        }
        if (sketch != null) {
            sketch.paint(overlay, camera);
        }
        Pos dear = appraisal.dearMound();
        if (marksMounds && dear != null) {
            overlay.label("dear", dear.x(), dear.y() + BELOW_MOUND, DEAR);
        }
        if (isShown(Kind.DEATHS) && report != null) {
            paintDeaths(overlay, camera, report.deaths());
        }
    }

    private static boolean isNear(BitSet tiles, int tile, int right, int down) {
        return tiles.get(tile) || tiles.get(tile + right) || tiles.get(tile + down);
    }

    /** Dots, whose size reads on any ground; from far away, a wash. */
    private static void paintPaths(Graphics2D g, Camera camera, SimulationReport report) {
        if (camera.tileSize() < SMALLEST_TILE_FOR_DOTS) {
            new Overlay(g, camera).wash((x, y) -> washFor(footfall(report, x, y)));
            return;
        }
        g.setColor(FOOTFALL);
        Area visible = camera.visible();
        for (int y = visible.y(); y < visible.bottom(); y++) {
            for (int x = visible.x(); x < visible.right(); x++) {
                if (report.visits(x, y) > 0) {
                    double size = camera.tileSize() * (0.1 + 0.45 * footfall(report, x, y));
                    Point2D middle = camera.center(x, y);
                    g.fill(new Ellipse2D.Double(middle.getX() - size / 2, middle.getY() - size / 2, size, size));
                }
            }
        }
    }

    /** From 0 to 1. The root keeps a rare detour visible. */
    private static double footfall(SimulationReport report, int x, int y) {
        return Math.sqrt((double) report.visits(x, y) / report.runs());
    }

    /** Few shades let neighbours be filled together. */
    private static int washFor(double footfall) {
        int alpha = (int) Math.ceil(footfall * WASH_STEPS) * 0xf0 / WASH_STEPS;
        return alpha == 0 ? 0 : alpha << 24 | (FOOTFALL.getRGB() & 0xffffff);
    }

    private static void paintDeaths(Overlay overlay, Camera camera, List<SimulationReport.Deaths> deadliestFirst) {
        Area visible = camera.visible();
        for (int i = deadliestFirst.size() - 1; i >= 0; i--) {
            SimulationReport.Deaths deaths = deadliestFirst.get(i);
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
