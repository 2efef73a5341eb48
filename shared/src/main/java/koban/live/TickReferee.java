package koban.live;

import java.util.ArrayList;
import java.util.List;
import koban.geometry.Pos;
import koban.live.HuntEvent.Ending;
import koban.live.HuntEvent.Refusal;
import koban.live.ground.Walks;
import koban.map.LiveSettings;
import koban.map.TileMap;
import koban.rules.dice.Dice;
import org.jspecify.annotations.Nullable;

/** Works out one tick, on its own copy of the state. */
final class TickReferee {
    private final LiveHunt before;
    private final TileMap map;
    private final LiveSettings live;
    private final List<HuntEvent> events = new ArrayList<>();
    private int number;
    private boolean running;
    private int tick;
    private List<BuriedChest> chests;
    private List<Find> finds;
    private Village village;

    /** The villager nearest to a chest, or among equals the one with the earliest command. */
    private static final class Watch {
        final BuriedChest chest;

        @Nullable
        Villager nearest;

        int least = Integer.MAX_VALUE;

        Watch(BuriedChest chest) {
            this.chest = chest;
        }

        void see(Villager villager, Pos tile) {
            int squared = Walks.squaredDistance(tile, chest.at());
            if (nearest == null
                    || squared < least
                    || (squared == least && villager.orderNumber() < nearest.orderNumber())) {
                nearest = villager;
                least = squared;
            }
        }
    }

    TickReferee(LiveHunt before) {
        this.before = before;
        map = before.ground.map();
        live = map.settings().live();
        number = before.number;
        running = before.running;
        tick = before.tick;
        chests = before.chests;
        finds = before.finds;
        village = before.village;
    }

    LiveHunt.Tick play(List<Order> orders) {
        orders.forEach(this::obey);
        village = Marshal.tick(village, orders, before.router);
        if (running) {
            tick++;
            watchChests();
            keepTime();
        }
        return new LiveHunt.Tick(state(), List.copyOf(events));
    }

    private void obey(Order order) {
        Viewer viewer = order.viewer();
        ChatCommand command = order.command();
        if (command == ChatCommand.Word.START || command == ChatCommand.Word.STOP) {
            if (!order.moderator()) {
                events.add(new HuntEvent.Refused(viewer, Refusal.NOT_A_MODERATOR));
            } else if (command == ChatCommand.Word.START) {
                start(viewer);
            } else if (running) {
                end(Ending.STOPPED);
            } else {
                events.add(new HuntEvent.Refused(viewer, Refusal.NOT_RUNNING));
            }
        }
    }

    private void start(Viewer by) {
        if (running || !before.ground.hasRoom()) {
            events.add(new HuntEvent.Refused(by, running ? Refusal.ALREADY_RUNNING : Refusal.NO_ROOM));
            return;
        }
        number++;
        running = true;
        tick = 0;
        village = village.gatheredAt(map.start());
        finds = List.of();
        chests = BuriedChest.hide(before.ground, Dice.stream(before.seed, number));
        HuntView hunt = state().view();
        events.add(new HuntEvent.Started(hunt));
        events.add(new HuntEvent.CluesTold(hunt));
    }

    private void watchChests() {
        List<BuriedChest> left = new ArrayList<>();
        List<Find> found = new ArrayList<>(finds);
        List<Watch> watches =
                chests.stream().filter(this::hasSurfaced).map(Watch::new).toList();
        if (watches.isEmpty()) {
            return;
        }
        for (Villager villager : village.villagers()) {
            Pos tile = villager.tile();
            for (int i = 0; i < watches.size(); i++) {
                watches.get(i).see(villager, tile);
            }
        }
        for (Watch watch : watches) {
            BuriedChest chest = watch.chest;
            Villager nearest = watch.nearest;
            int least = watch.least;
            if (nearest != null && least <= live.claimRadius() * live.claimRadius()) {
                Find find = new Find(chest.number(), chest.at(), nearest.viewer(), chest.loot(), tick);
                found.add(find);
                events.add(new HuntEvent.Found(find));
            } else {
                left.add(least <= live.beaconRange() * live.beaconRange() ? chest.withColumn() : chest);
            }
        }
        chests.stream().filter(chest -> !hasSurfaced(chest)).forEach(left::add);
        chests = List.copyOf(left);
        finds = List.copyOf(found);
    }

    private void keepTime() {
        if (chests.isEmpty()) {
            end(Ending.ALL_FOUND);
        } else if (tick == live.timeLimit() * LiveHunt.TICKS_PER_SECOND) {
            end(Ending.TIME_UP);
        } else if (tick % LiveHunt.TICKS_PER_SECOND == 0 && chests.stream().anyMatch(this::isDueAClue)) {
            events.add(new HuntEvent.CluesTold(state().view()));
        }
    }

    private boolean hasSurfaced(BuriedChest chest) {
        return tick >= chest.surfacesAt() * LiveHunt.TICKS_PER_SECOND;
    }

    private boolean isDueAClue(BuriedChest chest) {
        int second = tick / LiveHunt.TICKS_PER_SECOND;
        return second == chest.surfacesAt() || (second >= chest.buriedAt() && second % live.clueEvery() == 0);
    }

    private void end(Ending ending) {
        running = false;
        events.add(new HuntEvent.Ended(state().view(), ending));
    }

    private LiveHunt state() {
        return new LiveHunt(before.ground, before.router, before.seed, number, running, tick, chests, finds, village);
    }
}
