package koban.live.bots;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.live.ChatCommand;
import koban.live.HuntView;
import koban.live.Order;
import koban.live.Viewer;
import koban.live.Villager;
import koban.live.ground.Anchor;
import koban.live.ground.Gazetteer;
import koban.live.ground.HidingGround;
import koban.live.ground.LetterGrid;
import koban.rules.dice.Dice;

/** A pretend audience. They see the {@link HuntView} and the map, as late as viewers do, and act only through commands. */
public final class PracticeBots {
    public static final int MOST = 500;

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
    private final LetterGrid grid;
    private final Gazetteer places;

    /** The chests as the latest ticks showed them, newest first. */
    private final List<List<HuntView.Sought>> shown = new ArrayList<>();

    private Hunches hunches;
    private int huntNumber;

    public PracticeBots(HidingGround ground, long seed) {
        this.ground = ground;
        this.seed = seed;
        this.grid = LetterGrid.of(ground.map());
        this.places = new Gazetteer(ground.map());
        this.hunches = new Hunches(ground);
    }

    /** What so many bots type during this tick. Call it once a tick. */
    public List<Order> orders(HuntView hunt, int count) {
        if (hunt.number() != huntNumber || count == 0) {
            huntNumber = hunt.number();
            hunches = new Hunches(ground);
            bots.clear();
            shown.clear();
        }
        if (count == 0) {
            return List.of();
        }
        while (bots.size() < count) {
            bots.add(new PracticeBot(viewer(bots.size()), Dice.stream(seed, huntNumber, bots.size())));
        }
        shown.add(0, hunt.running() ? hunt.sought() : List.of());
        if (shown.size() > PracticeBot.LONGEST_LAG + 1) {
            shown.remove(shown.size() - 1);
        }
        Map<String, Villager> figures = new HashMap<>();
        for (Villager villager : hunt.villagers()) {
            if (villager.viewer().origin() == Viewer.Origin.BOT) {
                figures.put(villager.viewer().id(), villager);
            }
        }
        List<Order> orders = new ArrayList<>();
        for (PracticeBot bot : bots.subList(0, count)) {
            Villager figure = figures.get(bot.viewer.id());
            if (bot.isReady(figure != null && figure.isWalking())) {
                bot.guess(bot.lag < shown.size() ? shown.get(bot.lag) : List.of(), hunches)
                        .map(this::goTo)
                        .or(() -> figure == null ? Optional.of(ChatCommand.Word.JOIN) : Optional.empty())
                        .ifPresent(command -> orders.add(new Order(bot.viewer, false, command)));
            }
        }
        return orders;
    }

    /** The villagers without those of the bots beyond so many. */
    public static List<Villager> keeping(int count, List<Villager> villagers) {
        Set<Viewer> kept =
                IntStream.range(0, count).mapToObj(PracticeBots::viewer).collect(Collectors.toSet());
        return villagers.stream()
                .filter(villager -> villager.viewer().origin() != Viewer.Origin.BOT || kept.contains(villager.viewer()))
                .toList();
    }

    /** By paces from a landmark or from the middle of a cell, whichever is nearer. */
    private ChatCommand goTo(Pos tile) {
        Anchor cell = grid.middleAround(tile);
        Anchor place = places.landmarkNearest(tile)
                .filter(landmark -> landmark.at().stepsTo(tile) <= cell.at().stepsTo(tile))
                .orElse(cell);
        return new ChatCommand.GoTo(
                place, tile.x() - place.at().x(), tile.y() - place.at().y());
    }

    private static Viewer viewer(int index) {
        int lap = index / NAMES.size();
        String name = NAMES.get(index % NAMES.size()) + (lap == 0 ? "Bot" : "Bot" + (lap + 1));
        return Viewer.Origin.BOT.viewer(name, name);
    }
}
