package koban.live;

import java.util.List;
import koban.live.ground.HidingGround;
import koban.live.ground.Router;
import koban.map.LiveSettings;

/**
 * The state of a map's live hunts, one after another. It is immutable and has no clock: the map, the seed and the
 * orders of each tick decide everything.
 */
public final class LiveHunt {
    /** No fewer than the highest speed, so that a villager never skips a tile. */
    public static final int TICKS_PER_SECOND = 20;

    final HidingGround ground;
    final Router router;
    final long seed;
    final int number;
    final boolean running;
    final int tick;
    final List<BuriedChest> chests;
    final List<Find> finds;
    final Village village;

    /** A tick's result. */
    public record Tick(LiveHunt next, List<HuntEvent> events) {}

    LiveHunt(
            HidingGround ground,
            Router router,
            long seed,
            int number,
            boolean running,
            int tick,
            List<BuriedChest> chests,
            List<Find> finds,
            Village village) {
        this.ground = ground;
        this.router = router;
        this.seed = seed;
        this.number = number;
        this.running = running;
        this.tick = tick;
        this.chests = chests;
        this.finds = finds;
        this.village = village;
    }

    /** Before the first hunt. */
    public static LiveHunt idle(HidingGround ground, long seed) {
        return new LiveHunt(ground, new Router(ground.map()), seed, 0, false, 0, List.of(), List.of(), Village.EMPTY);
    }

    /** Between hunts: the same villagers at the start of another map, or of this one with other settings. */
    public LiveHunt on(HidingGround other) {
        if (running) {
            throw new IllegalStateException("a running hunt keeps its map");
        }
        Village moved = village.placedAt(other.map().start());
        return new LiveHunt(other, new Router(other.map()), seed, number, false, 0, List.of(), List.of(), moved);
    }

    /** Obeys the orders, in turn, and lets one tick pass. */
    public Tick tick(List<Order> orders) {
        return new TickReferee(this).play(orders);
    }

    /** The same moment with other villagers, for a host that takes some out and lets them back in. */
    public LiveHunt withVillagers(List<Villager> present) {
        return new LiveHunt(ground, router, seed, number, running, tick, chests, finds, village.with(present));
    }

    public HuntView view() {
        LiveSettings live = ground.map().settings().live();
        int second = tick / TICKS_PER_SECOND;
        List<HuntView.Sought> sought = chests.stream()
                .filter(chest -> chest.buriedAt() <= second)
                .map(chest -> chest.publicly(second, live, !running))
                .toList();
        int toCome = chests.size() - sought.size();
        int left = live.timeLimit() - second;
        return new HuntView(number, running, tick, left, sought, finds, village.villagers(), toCome, village.clock());
    }
}
