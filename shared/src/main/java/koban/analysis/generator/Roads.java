package koban.analysis.generator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import koban.geometry.Direction;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** Joins places as a surveyor would: round what is hard, in straight runs, and over a river at right angles. */
final class Roads {
    private static final int BEND = 5;

    /** Two roads side by side look like a mistake, and one along the map's edge like a frame. */
    private static final int CROWDING = 40;

    private static final int EDGE = 25;

    /** The most that unseen troubles add to a tile, which makes a road over even ground wind a little. */
    private static final int WINDING = 24;

    /** In steps. */
    private static final int LONG = 24;

    /** The tiles that are surveyed at most, for each step of a road. */
    private static final int PATIENCE = 100;

    private final Landscape land;
    private final Noise troubles;

    /** A road so far. Unlike a walk, what its next tile costs depends on the way that it came. */
    private record Stretch(
            Pos at,
            @Nullable Direction heading,
            int work,
            @Nullable Stretch before) {}

    private Roads(Landscape land) {
        this.land = land;
        troubles = new Noise(land.dice.nextLong(), 2.5);
    }

    /** Joins each stop to the nearest that has a road, and some to a second one, which makes loops to choose between. */
    static void connect(Landscape land, List<Pos> stops) {
        Roads roads = new Roads(land);
        List<Pos> outward = new ArrayList<>(stops);
        outward.sort(Comparator.comparingInt(stops.get(0)::stepsTo));
        for (int i = 1; i < outward.size(); i++) {
            Pos stop = outward.get(i);
            List<Pos> nearest = outward.subList(0, i).stream()
                    .sorted(Comparator.comparingInt(stop::stepsTo))
                    .limit(land.dice.chance(45) ? 2 : 1)
                    .toList();
            nearest.forEach(other -> roads.lay(stop, other));
        }
    }

    private void lay(Pos from, Pos to) {
        Landscape.stopIfInterrupted();
        for (Stretch road = survey(from, to); road != null; road = road.before()) {
            GroundRole ground = land.at(road.at());
            if (ground != GroundRole.COURT) {
                land.set(
                        road.at(),
                        ground.isWater() || ground == GroundRole.BRIDGE ? GroundRole.BRIDGE : GroundRole.ROAD);
            }
        }
    }

    private @Nullable Stretch survey(Pos from, Pos to) {
        // A long road is surveyed with an eye on its goal, which is far quicker and hardly worse.
        int haste = from.stepsTo(to) > LONG ? 2 * GroundRole.OPEN.roadwork + BEND : GroundRole.ROAD.roadwork;
        Map<Pos, Integer> leastWork = new HashMap<>();
        Set<Pos> done = new HashSet<>();
        Queue<Stretch> open = new PriorityQueue<>(Comparator.<Stretch>comparingInt(
                        road -> road.work() + haste * road.at().stepsTo(to))
                .thenComparing(Stretch::at)
                .thenComparingInt(Stretch::work));
        open.add(new Stretch(from, null, 0, null));
        // A stop that water shuts in gets no road, and must not have the whole map surveyed for one.
        int patience = PATIENCE * (LONG + from.stepsTo(to));
        while (!open.isEmpty() && done.size() < patience && !open.element().at().equals(to)) {
            Stretch road = open.remove();
            done.add(road.at());
            for (Direction way : Direction.ALL) {
                Pos next = road.at().step(way);
                if (!done.contains(next) && canGo(road, way)) {
                    int work = road.work() + work(road, way);
                    if (work < leastWork.getOrDefault(next, Integer.MAX_VALUE)) {
                        leastWork.put(next, work);
                        open.add(new Stretch(next, way, work, road));
                    }
                }
            }
        }
        return done.size() < patience ? open.peek() : null;
    }

    private boolean canGo(Stretch road, Direction way) {
        Pos next = road.at().step(way);
        GroundRole under = land.at(road.at());
        boolean overWater = under.isWater() || under == GroundRole.BRIDGE;
        return land.area.contains(next)
                && land.at(next).roadwork > 0
                && !land.features.containsKey(next)
                && (!overWater || way == road.heading());
    }

    private int work(Stretch road, Direction way) {
        Pos next = road.at().step(way);
        GroundRole ground = land.at(next);
        if (ground.isRoad()) {
            return ground.roadwork;
        }
        Pos left = next.plus(way.dy(), -way.dx());
        Pos right = next.plus(-way.dy(), way.dx());
        boolean crowded = land.at(left).isRoad() || land.at(right).isRoad();
        boolean askew =
                ground.isWater() && !(land.at(left).isWater() && land.at(right).isWater());
        return ground.roadwork
                + (int) (WINDING * troubles.at(next))
                + (way == road.heading() ? 0 : BEND)
                + (crowded ? CROWDING : 0)
                + (askew ? GroundRole.LAKE.roadwork : 0)
                + (land.stepsFromEdge(next) == 0 ? EDGE : 0);
    }
}
