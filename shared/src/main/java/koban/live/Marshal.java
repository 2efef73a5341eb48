package koban.live;

import static koban.live.WalkAhead.Still.STILL;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.geometry.Pos;
import koban.live.ground.Router;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Passes one tick's commands to the villagers, and walks them. */
final class Marshal {
    /** Later viewers get no villager, so that memory is bounded whatever the chat does. */
    static final int MOST_VILLAGERS = 50_000;

    /** Once a tick has searched so many, the other villagers wait for their ways until the next. */
    private static final int TILES_SEARCHED_A_TICK = 50_000;

    private static final int HASH_MASK = 0xffff;

    private final Router router;
    private final TileMap map;
    private final int speed;
    private final Village before;
    private final Map<String, Wish> wishes = new LinkedHashMap<>();
    private final List<Villager> moved = new ArrayList<>();
    private long ordersGiven;
    private int tilesSearched;
    private boolean astir;

    /** All that a viewer typed in the tick: their last steer, and whether they asked where they are. */
    private record Wish(Viewer viewer, ChatCommand.@Nullable Steer steer, long number, boolean asking) {
        Wish then(Wish later) {
            Wish steering = later.steer == null ? this : later;
            return new Wish(later.viewer, steering.steer, steering.number, asking || later.asking);
        }
    }

    private Marshal(Router router, Village before) {
        this.router = router;
        this.before = before;
        map = router.map();
        speed = map.settings().live().speed();
        ordersGiven = before.ordersGiven();
    }

    /** The village one tick later. */
    static Village tick(Village before, List<Order> orders, Router router) {
        Marshal marshal = new Marshal(router, before);
        orders.forEach(marshal::hear);
        List<Villager> villagers = before.astir() || !marshal.wishes.isEmpty() ? marshal.move() : before.villagers();
        return new Village(villagers, before.clock() + 1, before.gatheredAt(), marshal.ordersGiven, marshal.astir);
    }

    private void hear(Order order) {
        ChatCommand command = order.command();
        ChatCommand.Steer steer = command instanceof ChatCommand.Steer given ? given : null;
        if (steer != null || command == ChatCommand.Word.JOIN || command == ChatCommand.Word.ME) {
            wishes.merge(
                    order.viewer().id(), new Wish(order.viewer(), steer, ordersGiven++, steer == null), Wish::then);
        }
    }

    private List<Villager> move() {
        BitSet maybeHeard = new BitSet();
        wishes.keySet().forEach(id -> maybeHeard.set(id.hashCode() & HASH_MASK));
        for (Villager villager : before.villagers()) {
            Wish wish = maybeHeard.get(villager.idHash() & HASH_MASK)
                    ? wishes.remove(villager.viewer().id())
                    : null;
            walk(wish == null ? villager : steered(villager.heard(wish.viewer, before.clock(), wish.asking), wish));
        }
        for (Wish wish : wishes.values()) {
            if (moved.size() < MOST_VILLAGERS) {
                walk(steered(Villager.joining(wish.viewer, map.start(), before.clock(), wish.number), wish));
            }
        }
        return Collections.unmodifiableList(moved);
    }

    private void walk(Villager villager) {
        Villager ready =
                villager.course() instanceof WalkAhead.Unrouted waiting && tilesSearched < TILES_SEARCHED_A_TICK
                        ? villager.following(route(villager.tile(), waiting.goal()), villager.orderNumber(), map)
                        : villager;
        Villager after = ready.walked(map, speed);
        astir |= !after.isAtRest();
        moved.add(after);
    }

    private Villager steered(Villager villager, Wish wish) {
        if (wish.steer instanceof ChatCommand.GoTo goTo) {
            Pos goal = goTo.goal(villager.tile(), map.area());
            // Viewers who see the stream late type a command again, and must not lose a tie by it.
            Pos bound = villager.course() == STILL
                    ? villager.to()
                    : villager.course().goal();
            return goal.equals(bound) ? villager : villager.following(new WalkAhead.Unrouted(goal), wish.number, map);
        }
        if (wish.steer instanceof ChatCommand.Slant slant) {
            return villager.following(new WalkAhead.Zigzag(slant.vertical(), slant.horizontal()), wish.number, map);
        }
        if (wish.steer instanceof ChatCommand.Go go) {
            WalkAhead course = go.heading() == null ? STILL : new WalkAhead.Straight(go.heading(), go.tiles());
            return villager.following(course, wish.number, map);
        }
        return villager;
    }

    private WalkAhead route(Pos from, Pos goal) {
        Router.Way way = router.between(from, goal);
        tilesSearched += way.tilesSearched();
        WalkAhead then = way.cutShort() ? new WalkAhead.Unrouted(goal) : STILL;
        return way.steps().isEmpty() ? STILL : new WalkAhead.Routed(goal, way.steps(), 0, then);
    }
}
