package koban.live;

import java.util.List;
import koban.geometry.Pos;

/**
 * The villagers, who outlast a hunt.
 *
 * @param clock the ticks that have passed, in hunts and between them
 * @param gatheredAt the clock when the latest hunt began
 * @param astir false if all are at rest, so that a tick need not look at them
 */
record Village(List<Villager> villagers, long clock, long gatheredAt, long ordersGiven, boolean astir) {
    static final Village EMPTY = new Village(List.of(), 0, 0, 0, false);

    /** So that a hunt which is stopped and started again sends no one home. */
    private static final int LEAST_STAY = 10 * 60 * LiveHunt.TICKS_PER_SECOND;

    Village with(List<Villager> present) {
        return new Village(List.copyOf(present), clock, gatheredAt, ordersGiven, true);
    }

    Village placedAt(Pos start) {
        return with(villagers.stream().map(villager -> villager.placedAt(start)).toList());
    }

    /** At the start for a new hunt, without those whose viewers were silent all through the last one and since. */
    Village gatheredAt(Pos start) {
        long since = Math.min(gatheredAt, clock - LEAST_STAY);
        List<Villager> kept = villagers.stream()
                .filter(villager -> villager.presence().heardAt() >= since)
                .toList();
        return new Village(kept, clock, clock, ordersGiven, false).placedAt(start);
    }
}
