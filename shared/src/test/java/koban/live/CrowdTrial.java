package koban.live;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import koban.live.bots.PracticeBots;
import koban.live.ground.HidingGround;
import koban.map.TileMap;

/**
 * Whole hunts, with the seeds from 0 up, between practice bots and the same bots with the clues withheld. Those still
 * spread over the map and run for light columns.
 *
 * @param cleared the share of the hunts in which every chest was found
 * @param wonByReaders the share of all chests, found or not
 */
record CrowdTrial(int medianSeconds, double cleared, double wonByReaders) {
    private static final Viewer HOST = Viewer.Origin.LOCAL.viewer("host", "host");

    private record Outcome(HuntView end, long readersFinds) {}

    static CrowdTrial of(TileMap map, int readers, int others, int hunts) {
        HidingGround ground = HidingGround.of(map);
        List<Outcome> outcomes = IntStream.range(0, hunts)
                .mapToObj(seed -> play(ground, readers, others, seed))
                .toList();
        List<HuntView> ends = outcomes.stream().map(Outcome::end).toList();
        int[] ticks = ends.stream().mapToInt(HuntView::tick).sorted().toArray();
        double cleared = ends.stream()
                .filter(end -> end.finds().size() == end.chestCount())
                .count();
        double won = outcomes.stream().mapToLong(Outcome::readersFinds).sum();
        return new CrowdTrial(
                ticks[(hunts - 1) / 2] / LiveHunt.TICKS_PER_SECOND,
                cleared / hunts,
                won / ends.stream().mapToInt(HuntView::chestCount).sum());
    }

    private static Outcome play(HidingGround ground, int readers, int others, long seed) {
        PracticeBots reading = new PracticeBots(ground, seed);
        PracticeBots guessing = new PracticeBots(ground, seed);
        LiveHunt hunt = LiveHunt.idle(ground, seed);
        while (hunt.view().villagers().size() < readers) {
            hunt = hunt.tick(reading.orders(hunt.view(), readers)).next();
        }
        Set<Viewer> whoRead =
                hunt.view().villagers().stream().map(Villager::viewer).collect(toSet());
        hunt = hunt.tick(List.of(new Order(HOST, true, ChatCommand.Word.START))).next();
        while (hunt.running) {
            HuntView view = hunt.view();
            List<Order> orders = new ArrayList<>(reading.orders(view, readers));
            // Bots are named by their number, so the first of these are the readers over again.
            guessing.orders(withoutClues(view), others == 0 ? 0 : readers + others).stream()
                    .filter(order -> !whoRead.contains(order.viewer()))
                    .forEach(orders::add);
            hunt = hunt.tick(orders).next();
        }
        return new Outcome(
                hunt.view(),
                hunt.finds.stream().map(Find::finder).filter(whoRead::contains).count());
    }

    private static HuntView withoutClues(HuntView view) {
        List<HuntView.Sought> sought = view.sought().stream()
                .map(chest -> new HuntView.Sought(chest.number(), List.of(), chest.column(), chest.surfacesIn()))
                .toList();
        return new HuntView(
                view.number(),
                view.running(),
                view.tick(),
                view.secondsLeft(),
                sought,
                view.finds(),
                view.villagers(),
                view.chestsToCome(),
                view.clock());
    }
}
