package koban.live;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    /** Later viewers get no villager, so that memory is bounded whatever the chat does. */
    static final int MOST_VILLAGERS = 50_000;

    private static final int HASH_MASK = 0xffff;

    private final LiveHunt before;
    private final TileMap map;
    private final LiveSettings live;
    private final List<HuntEvent> events = new ArrayList<>();
    private final Map<String, Steer> steers = new LinkedHashMap<>();
    private int number;
    private boolean running;
    private int tick;
    private long ordersGiven;
    private List<BuriedChest> chests;
    private List<Find> finds;
    private List<Villager> villagers;

    private record Steer(Viewer viewer, ChatCommand.Go go, long number) {
        Villager applyTo(Villager villager) {
            return villager.ordered(viewer, go, number);
        }
    }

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
        ordersGiven = before.ordersGiven;
        chests = before.chests;
        finds = before.finds;
        villagers = before.villagers;
    }

    LiveHunt.Tick play(List<Order> orders) {
        orders.forEach(this::obey);
        if (running) {
            tick++;
            moveVillagers();
            watchChests();
            keepTime();
        }
        return new LiveHunt.Tick(state(), List.copyOf(events));
    }

    private void obey(Order order) {
        Viewer viewer = order.viewer();
        ChatCommand command = order.command();
        if (command instanceof ChatCommand.Go go) {
            steers.put(viewer.id(), new Steer(viewer, go, ordersGiven++));
        } else if (command == ChatCommand.Word.START || command == ChatCommand.Word.STOP) {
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
        steers.clear();
        villagers = List.of();
        finds = List.of();
        chests = BuriedChest.hide(before.ground, Dice.stream(before.seed, number));
        HuntView hunt = state().view();
        events.add(new HuntEvent.Started(hunt));
        events.add(new HuntEvent.CluesTold(hunt));
    }

    private void moveVillagers() {
        List<Villager> moved = new ArrayList<>(villagers.size() + steers.size());
        BitSet maybeSteered = new BitSet();
        steers.keySet().forEach(id -> maybeSteered.set(id.hashCode() & HASH_MASK));
        for (Villager villager : villagers) {
            Steer steer = maybeSteered.get(villager.idHash() & HASH_MASK)
                    ? steers.remove(villager.viewer().id())
                    : null;
            moved.add((steer == null ? villager : steer.applyTo(villager)).walked(map, live.speed()));
        }
        for (Steer newcomer : steers.values()) {
            if (moved.size() < MOST_VILLAGERS) {
                moved.add(newcomer.applyTo(Villager.standing(newcomer.viewer, map.start()))
                        .walked(map, live.speed()));
            }
        }
        villagers = Collections.unmodifiableList(moved);
    }

    private void watchChests() {
        List<BuriedChest> left = new ArrayList<>();
        List<Find> found = new ArrayList<>(finds);
        List<Watch> watches = chests.stream().map(Watch::new).toList();
        for (Villager villager : villagers) {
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
        chests = List.copyOf(left);
        finds = List.copyOf(found);
    }

    private void keepTime() {
        if (chests.isEmpty()) {
            end(Ending.ALL_FOUND);
        } else if (tick == live.timeLimit() * LiveHunt.TICKS_PER_SECOND) {
            end(Ending.TIME_UP);
        } else if (tick % (live.clueEvery() * LiveHunt.TICKS_PER_SECOND) == 0) {
            events.add(new HuntEvent.CluesTold(state().view()));
        }
    }

    private void end(Ending ending) {
        running = false;
        events.add(new HuntEvent.Ended(state().view(), ending));
    }

    private LiveHunt state() {
        return new LiveHunt(before.ground, before.seed, number, running, tick, ordersGiven, chests, finds, villagers);
    }
}
