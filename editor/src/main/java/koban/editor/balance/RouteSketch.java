package koban.editor.balance;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import koban.analysis.solver.Route;
import koban.analysis.solver.Solution;
import koban.board.Camera;
import koban.board.Overlay;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** A route made ready to draw: the best one, or with too little energy the thriftiest and where it runs dry. */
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
    private final List<Pos> walked;
    private final List<Pos> unpaid;

    /** The steps whose energy is shown wherever there is room: the ends, and those with a bonus or penalty. */
    private final List<Integer> turningPoints = new ArrayList<>();

    private RouteSketch(TileMap map, Route route) {
        this.route = route;
        missing = route.startEnergy() - map.settings().energy();
        paidFor = missing == 0 ? route.length() : route.movesPaidFor(map);
        walked = tiles(0, paidFor);
        unpaid = paidFor == route.length() ? List.of() : tiles(paidFor, route.length());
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

    private List<Pos> tiles(int first, int last) {
        List<Pos> tiles = new ArrayList<>(List.of(route.tile(first)));
        for (int step = first + 1; step <= last; step++) {
            if (!route.from(step).equals(route.tile(step - 1))) {
                tiles.add(route.from(step));
            }
            tiles.add(route.tile(step));
        }
        return tiles;
    }

    void paint(Overlay overlay, Camera camera) {
        overlay.trail(unpaid, UNPAID);
        overlay.route(walked, WALKED);
        if (!unpaid.isEmpty()) {
            Pos dry = route.tile(paidFor);
            overlay.outline(Area.spanning(dry, dry), UNPAID);
            overlay.label("runs dry, %,d short".formatted(missing), dry.x(), dry.y() - ABOVE_FRAME, UNPAID);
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
                double lift = i < turningPoints.size() ? ABOVE_FEATURE : ABOVE;
                overlay.label(String.valueOf(route.energy(step)), at.x() - 0.22, at.y() - lift, WALKED);
            }
        }
    }
}
