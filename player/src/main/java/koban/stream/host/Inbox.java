package koban.stream.host;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.live.ChatCommand;
import koban.live.Order;

/** The orders that wait for the next tick. It is bounded, and no viewer can fill it for others. Any thread may call it. */
final class Inbox {
    static final int ROOM_FOR_VIEWERS = 10_000;
    static final int ROOM_FOR_MODERATORS = 100;

    private final Map<Object, Order> orders = new LinkedHashMap<>();
    private int steersAndQuestions;
    private int startsAndStops;

    private record Slot(String viewer, Object kind) {}

    synchronized void offer(Order order) {
        ChatCommand command = order.command();
        if (order.startsOrStops()) {
            if (startsAndStops < ROOM_FOR_MODERATORS) {
                orders.put(startsAndStops++, order);
            }
            return;
        }
        // Only a viewer's last steer of a tick has any effect, and a question asked twice is answered once.
        Slot slot =
                new Slot(order.viewer().id(), command instanceof ChatCommand.Steer ? ChatCommand.Steer.class : command);
        if (orders.remove(slot) != null) {
            orders.put(slot, order);
        } else if (steersAndQuestions < ROOM_FOR_VIEWERS + (order.moderator() ? ROOM_FOR_MODERATORS : 0)) {
            orders.put(slot, order);
            steersAndQuestions++;
        }
    }

    synchronized boolean isEmpty() {
        return orders.isEmpty();
    }

    /** In the order in which they came. */
    synchronized List<Order> drain() {
        List<Order> drained = List.copyOf(orders.values());
        orders.clear();
        steersAndQuestions = 0;
        startsAndStops = 0;
        return drained;
    }
}
