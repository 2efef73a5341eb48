package koban.live;

import java.util.List;
import koban.live.ground.HidingGround;
import koban.map.LiveSettings;
import koban.map.TileMap;

/**
 * The state of a map's live hunts, one after another. It is immutable and has no clock: the map, the seed and the
 * orders of each tick decide everything.
 */
public final class LiveHunt {
    /** No fewer than the highest speed, so that a villager never skips a tile. */
    public static final int TICKS_PER_SECOND = 20;

    final HidingGround ground;
    final long seed;
    final int number;
    final boolean running;
    final int tick;
    final long ordersGiven;
    final List<BuriedChest> chests;
    final List<Find> finds;
    final List<Villager> villagers;

    /** A tick's result. */
    public record Tick(LiveHunt next, List<HuntEvent> events) {}

    LiveHunt(
            HidingGround ground,
            long seed,
            int number,
            boolean running,
            int tick,
            long ordersGiven,
            List<BuriedChest> chests,
            List<Find> finds,
            List<Villager> villagers) {
        this.ground = ground;
        this.seed = seed;
        this.number = number;
        this.running = running;
        this.tick = tick;
        this.ordersGiven = ordersGiven;
        this.chests = chests;
        this.finds = finds;
        this.villagers = villagers;
    }

    /** Before the first hunt. */
    public static LiveHunt idle(HidingGround ground, long seed) {
        return new LiveHunt(ground, seed, 0, false, 0, 0, List.of(), List.of(), List.of());
    }

    /** Obeys the orders, in turn, and lets one tick pass. */
    public Tick tick(List<Order> orders) {
        return new TickReferee(this).play(orders);
    }

    /** The same moment with other villagers, for a host that takes some out and lets them back in. */
    public LiveHunt withVillagers(List<Villager> present) {
        return new LiveHunt(ground, seed, number, running, tick, ordersGiven, chests, finds, List.copyOf(present));
    }

    public HuntView view() {
        TileMap map = ground.map();
        LiveSettings live = map.settings().live();
        int second = tick / TICKS_PER_SECOND;
        int round = Math.min(second, live.timeLimit() - 1) / live.clueEvery();
        List<HuntView.Sought> sought =
                chests.stream().map(chest -> chest.publicly(round, !running)).toList();
        return new HuntView(number, running, tick, live.timeLimit() - second, sought, finds, villagers);
    }
}
