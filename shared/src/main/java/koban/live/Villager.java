package koban.live;

import static koban.live.WalkAhead.Still.STILL;

import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.live.ground.Walks;
import koban.map.TileMap;

/**
 * A viewer's figure, standing on {@code from} or stepping from there to {@code to}.
 *
 * @param idHash the hash code of the viewer's id. In a great crowd, fetching each id from memory was half of a tick
 * @param progress how much of the step is done; each tick adds the hunt's speed
 * @param length the progress that completes the step, or 0 while standing
 * @param course what is left to do after this step
 * @param orderNumber the place, among all commands, of the one that chose its course
 */
public record Villager(
        Presence presence, int idHash, Pos from, Pos to, int progress, int length, WalkAhead course, long orderNumber) {
    /**
     * Whose villager it is, and when they typed, by the {@link HuntView#clock}.
     *
     * @param litAt when they joined, or last asked where they are
     * @param beckoned whether that was asking
     */
    record Presence(Viewer viewer, long heardAt, long litAt, boolean beckoned) {}

    /** One that joined when the clock stood at 0. */
    public static Villager standing(Viewer viewer, Pos at) {
        return joining(viewer, at, 0, 0);
    }

    static Villager joining(Viewer viewer, Pos at, long clock, long orderNumber) {
        Presence presence = new Presence(viewer, clock, clock, false);
        return new Villager(presence, viewer.id().hashCode(), at, at, 0, 0, STILL, orderNumber);
    }

    public Viewer viewer() {
        return presence.viewer;
    }

    /** Whether it last lit up because its viewer asked for it, and not on joining. */
    public boolean beckoned() {
        return presence.beckoned;
    }

    /** The tile that it is nearest to, from which it claims chests. */
    public Pos tile() {
        return progress * 2 > length ? to : from;
    }

    public boolean isWalking() {
        return length > 0;
    }

    /** Whether time alone will not move it. */
    boolean isAtRest() {
        return !isWalking() && course == STILL;
    }

    Villager heard(Viewer by, long clock, boolean asking) {
        Presence now = new Presence(by, clock, asking ? clock : presence.litAt, asking || presence.beckoned);
        return new Villager(now, idHash, from, to, progress, length, course, orderNumber);
    }

    Villager placedAt(Pos tile) {
        return new Villager(presence, idHash, tile, tile, 0, 0, STILL, orderNumber);
    }

    /** Obeys from the tile that it is nearest to, so a step barely begun is taken back. */
    Villager following(WalkAhead next, long number, TileMap map) {
        if (!isWalking() || tile().equals(to)) {
            return new Villager(presence, idHash, from, to, progress, length, next, number);
        }
        Direction way = next.wayFrom(map, from);
        if (way != null && from.step(way).equals(to)) {
            return new Villager(presence, idHash, from, to, progress, length, next.after(way), number);
        }
        return new Villager(presence, idHash, to, from, length - progress, length, next, number);
    }

    /** One tick later. */
    Villager walked(TileMap map, int speed) {
        if (progress + speed < length) {
            return new Villager(presence, idHash, from, to, progress + speed, length, course, orderNumber);
        }
        if (isAtRest()) {
            return this;
        }
        Direction way = course.wayFrom(map, to);
        if (way == null) {
            WalkAhead left = course instanceof WalkAhead.Unrouted ? course : STILL;
            return new Villager(presence, idHash, to, to, 0, 0, left, orderNumber);
        }
        Pos next = to.step(way);
        int nextLength = Walks.slowness(map, next) * LiveHunt.TICKS_PER_SECOND;
        return new Villager(
                presence, idHash, to, next, progress + speed - length, nextLength, course.after(way), orderNumber);
    }
}
