package koban.editor.balance;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Route;
import koban.analysis.solver.Solution;
import koban.board.Camera;
import koban.board.Overlay;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** A route made ready to draw: the energy along it or, with too little, where it runs dry. */
final class RouteSketch {
    // The board's art is the same in both themes, so these are too.
    private static final Color WALKED = new Color(0x1d4fb8);
    private static final Color UNPAID = new Color(0xc0281c);
    private static final double LABEL_GAP = 120;
    private static final double LABEL_ROOM = 36;
    /** A label stands this far above its tile's middle, and on its edge where that holds a feature. */
    private static final double ABOVE = 0.36;

    private static final double ABOVE_FEATURE = 0.52;
    private static final double ABOVE_FRAME = 0.72;

    private final Route route;
    private final int paidFor;
    private final int missing;

    /** Among mounds, the shortfall is that of the dear one and not of every way. */
    private final String dryLabel;

    private final List<Pos> walked;
    private final List<Pos> unpaid;

    /** The steps whose energy is shown wherever there is room: the ends, and those with a bonus or penalty. */
    private final List<Integer> turningPoints = new ArrayList<>();

    private RouteSketch(TileMap map, Route route) {
        this.route = route;
        missing = route.startEnergy() - map.settings().energy();
        dryLabel = map.mounds().isEmpty() ? "runs dry, %,d short".formatted(missing) : "runs dry";
        paidFor = missing == 0 ? route.length() : route.movesPaidFor(map);
        walked = route.tiles(0, paidFor);
        unpaid = paidFor == route.length() ? List.of() : route.tiles(paidFor, route.length());
        turningPoints.add(paidFor);
        turningPoints.add(0);
        for (int step = 1; step < paidFor; step++) {
            if (route.energy(step) != route.energy(step - 1) - map.cost(route.tile(step))) {
                turningPoints.add(step);
            }
        }
    }

    static @Nullable RouteSketch of(TileMap map, Solution solution) {
        Route route = solution.route() == null ? solution.leanest() : solution.route();
        return route == null ? null : new RouteSketch(map, route);
    }

    /** The plan was played from the fair energy. Where the map's own pays for this way, it is played again from that. */
    static RouteSketch ofBlindWay(TileMap map, Route way) {
        return new RouteSketch(
                map,
                way.movesPaidFor(map) < way.length()
                        ? way
                        : Route.follow(
                                map,
                                way.tile(way.length()),
                                map.settings().energy(),
                                view -> view.steps() == 0 ? way.moves() : "",
                                Budget.ofSteps(Long.MAX_VALUE)));
    }

    /** The route, if the map's energy pays for all of it. */
    @Nullable
    Route winning() {
        return missing == 0 ? route : null;
    }

    void paint(Overlay overlay, Camera camera) {
        overlay.trail(unpaid, UNPAID);
        overlay.route(walked, WALKED);
        if (!unpaid.isEmpty()) {
            Pos last = route.tile(paidFor);
            overlay.outline(Area.spanning(last, last), UNPAID);
            overlay.label(dryLabel, last.x(), last.y() - ABOVE_FRAME, UNPAID);
        } else if (missing == 0) {
            labelEnergies(overlay, camera);
        }
    }

    private void labelEnergies(Overlay overlay, Camera camera) {
        List<Integer> steps = new ArrayList<>(turningPoints);
        int gap = (int) Math.ceil(LABEL_GAP / camera.tileSize());
        for (int step = gap; step < paidFor; step += gap) {
            steps.add(step);
        }
        Area visible = camera.visible();
        double room =
                Math.max(LABEL_ROOM, 9.0 * String.valueOf(route.startEnergy()).length()) / camera.tileSize();
        List<Pos> taken = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            int step = steps.get(i);
            Pos at = route.tile(step);
            if (visible.contains(at) && taken.stream().allMatch(other -> other.stepsTo(at) > room)) {
                taken.add(at);
                // The pointer's frame lies around the mound whose way is shown.
                double lift = step == paidFor ? ABOVE_FRAME : i < turningPoints.size() ? ABOVE_FEATURE : ABOVE;
                overlay.label(String.valueOf(route.energy(step)), at.x() - 0.22, at.y() - lift, WALKED);
            }
        }
    }
}
