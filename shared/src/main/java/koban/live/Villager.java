package koban.live;

import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.live.ground.Walks;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * A viewer's figure, standing on {@code from} or stepping from there to {@code to}.
 *
 * @param idHash the hash code of the viewer's id. In a great crowd, fetching each id from memory was half of a tick
 * @param progress how much of the step is done; each tick adds the hunt's speed
 * @param length the progress that completes the step, or 0 while standing
 * @param plan what is left to do after this step
 * @param orderNumber the place of its latest command among all of the hunt's
 */
public record Villager(
        Viewer viewer, int idHash, Pos from, Pos to, int progress, int length, ChatCommand.Go plan, long orderNumber) {
    /** How far to the side a villager looks for a way past an obstacle. */
    private static final int DETOUR = 3;

    static Villager standing(Viewer viewer, Pos at) {
        return new Villager(viewer, viewer.id().hashCode(), at, at, 0, 0, ChatCommand.Go.STAND, 0);
    }

    /** The tile that it is nearest to, from which it claims chests. */
    public Pos tile() {
        return progress * 2 > length ? to : from;
    }

    public boolean isWalking() {
        return length > 0;
    }

    /** Obeys from the tile that it is nearest to, so a step barely begun is taken back. */
    Villager ordered(Viewer by, ChatCommand.Go go, long number) {
        Direction heading = go.heading();
        if (!isWalking() || tile().equals(to)) {
            return new Villager(by, idHash, from, to, progress, length, go, number);
        }
        if (heading != null && from.step(heading).equals(to)) {
            return new Villager(by, idHash, from, to, progress, length, afterStep(go), number);
        }
        return new Villager(by, idHash, to, from, length - progress, length, go, number);
    }

    /** One tick later. */
    Villager walked(TileMap map, int speed) {
        if (progress + speed < length) {
            return new Villager(viewer, idHash, from, to, progress + speed, length, plan, orderNumber);
        }
        Direction heading = plan.heading();
        if (heading == null && !isWalking()) {
            return this;
        }
        Direction way = heading == null ? null : wayOn(map, to, heading);
        if (way == null) {
            return new Villager(viewer, idHash, to, to, 0, 0, ChatCommand.Go.STAND, orderNumber);
        }
        Pos next = to.step(way);
        return new Villager(
                viewer,
                idHash,
                to,
                next,
                progress + speed - length,
                Walks.slowness(map, next) * LiveHunt.TICKS_PER_SECOND,
                way == heading ? afterStep(plan) : plan,
                orderNumber);
    }

    private static ChatCommand.Go afterStep(ChatCommand.Go go) {
        if (go.tiles() == ChatCommand.Go.ENDLESS) {
            return go;
        }
        return go.tiles() > 1 ? new ChatCommand.Go(go.heading(), go.tiles() - 1) : ChatCommand.Go.STAND;
    }

    /** Straight on, or else aside toward the nearest gap; null at a dead end. */
    private static @Nullable Direction wayOn(TileMap map, Pos at, Direction heading) {
        if (isOpen(map, at.step(heading))) {
            return heading;
        }
        Direction one = heading.dx() == 0 ? Direction.RIGHT : Direction.DOWN;
        Direction other = heading.dx() == 0 ? Direction.LEFT : Direction.UP;
        int oneGap = stepsToGap(map, at, heading, one);
        int otherGap = stepsToGap(map, at, heading, other);
        if (Math.min(oneGap, otherGap) > DETOUR) {
            return null;
        }
        return oneGap <= otherGap ? one : other;
    }

    private static int stepsToGap(TileMap map, Pos at, Direction heading, Direction side) {
        Pos aside = at.step(side);
        for (int steps = 1; steps <= DETOUR && isOpen(map, aside); steps++, aside = aside.step(side)) {
            if (isOpen(map, aside.step(heading))) {
                return steps;
            }
        }
        return Integer.MAX_VALUE;
    }

    private static boolean isOpen(TileMap map, Pos tile) {
        return map.cost(tile) != TileMap.BLOCKED;
    }
}
