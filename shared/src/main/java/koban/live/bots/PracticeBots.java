package koban.live.bots;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.live.HuntView;
import koban.live.Order;
import koban.live.Viewer;
import koban.live.Villager;
import koban.live.ground.HidingGround;
import koban.live.ground.Walks;
import koban.rules.dice.Dice;

/** A pretend audience. They see the {@link HuntView} and the map, as viewers do, and act only through commands. */
public final class PracticeBots {
    public static final int MOST = 200;

    private static final List<String> NAMES = List.of(
            "Acorn",
            "Bramble",
            "Cricket",
            "Dumpling",
            "Ember",
            "Fern",
            "Ginger",
            "Heron",
            "Inky",
            "Juniper",
            "Koi",
            "Lantern",
            "Mochi",
            "Nettle",
            "Otter",
            "Pebble",
            "Quill",
            "Radish",
            "Sparrow",
            "Tanuki",
            "Umber",
            "Vole",
            "Wasabi",
            "Yuzu",
            "Zephyr");

    private final HidingGround ground;
    private final long seed;
    private final List<PracticeBot> bots = new ArrayList<>();
    private final Walks walks;
    private Hunches hunches;
    private int huntNumber;

    public PracticeBots(HidingGround ground, long seed) {
        this.ground = ground;
        this.seed = seed;
        this.walks = new Walks(ground.map());
        this.hunches = new Hunches(ground);
    }

    /** What so many bots type during this tick. Call it once a tick. */
    public List<Order> orders(HuntView hunt, int count) {
        if (!hunt.running() || count == 0) {
            return List.of();
        }
        if (hunt.number() != huntNumber) {
            huntNumber = hunt.number();
            hunches = new Hunches(ground);
            bots.clear();
        }
        while (bots.size() < count) {
            bots.add(new PracticeBot(viewer(bots.size()), Dice.stream(seed, huntNumber, bots.size())));
        }
        Map<String, Villager> figures = new HashMap<>();
        for (Villager villager : hunt.villagers()) {
            if (villager.viewer().origin() == Viewer.Origin.BOT) {
                figures.put(villager.viewer().id(), villager);
            }
        }
        hunches.noteWhereTheyStand(figures.values());
        List<Order> orders = new ArrayList<>();
        for (PracticeBot bot : bots.subList(0, count)) {
            Villager figure = figures.get(bot.viewer.id());
            if (figure == null || !figure.isWalking()) {
                bot.think(hunt, figure == null ? ground.map().start() : figure.tile(), hunches, walks)
                        .ifPresent(go -> orders.add(new Order(bot.viewer, false, go)));
            }
        }
        return orders;
    }

    private static Viewer viewer(int index) {
        int lap = index / NAMES.size();
        String name = NAMES.get(index % NAMES.size()) + (lap == 0 ? "Bot" : "Bot" + (lap + 1));
        return Viewer.Origin.BOT.viewer(name, name);
    }
}
