package koban.player.attempt;

import java.util.List;
import java.util.stream.Stream;
import koban.format.text.Numbers;
import koban.rules.PlayerView;
import koban.rules.chest.Hunt;
import koban.rules.event.Event;
import koban.rules.gear.Loadout;

/** What a game that one player has won alone is worth, line by line. */
public record Score(List<Line> lines) {
    static final int FOR_TREASURE = 500;
    private static final int FOR_ALL_ENERGY = 1000;
    private static final int FOR_ALL_TIME = 200;
    private static final int FOR_PIECE = 150;
    private static final int FOR_ITEM = 120;
    private static final int RYO_A_POINT = 2;

    public record Line(String what, long points) {}

    /** Bought energy and what was carried in count for nothing, so that a rich avatar cannot buy a record. */
    public static Score of(GameHistory history) {
        PlayerView view = history.game().view(0);
        Loadout carried = history.game().loadouts().get(0);
        long spare = view.energy();
        long ryo = view.ryo() - carried.ryo();
        for (Event event : history.eventsOf(0)) {
            if (event instanceof Event.Bought bought) {
                spare -= bought.energy();
                ryo += bought.ryo();
            }
        }
        Hunt hunt = view.hunt();
        int pieces = hunt == null ? 0 : hunt.collected();
        int items = view.items().size() - carried.items().size();
        return new Score(Stream.of(
                        new Line("Treasure", FOR_TREASURE),
                        new Line(
                                Numbers.grouped(spare) + " energy to spare",
                                FOR_ALL_ENERGY * spare / view.settings().energy()),
                        new Line(Numbers.counted(pieces, "map piece"), (long) FOR_PIECE * pieces),
                        new Line(Numbers.counted(items, "item"), (long) FOR_ITEM * items),
                        new Line(Numbers.grouped(ryo) + " ryo found", ryo / RYO_A_POINT),
                        new Line("Time left", forTime(view)))
                .filter(line -> line.points() > 0)
                .toList());
    }

    public long total() {
        return lines.stream().mapToLong(Line::points).sum();
    }

    private static long forTime(PlayerView view) {
        Integer left = view.timeLeft();
        Integer timer = view.settings().timer();
        return left == null || timer == null ? 0 : (long) FOR_ALL_TIME * left / timer;
    }
}
