package koban.analysis.bots;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.content.Item;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.rules.PlayerView;
import koban.rules.chest.Hunt;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** The sums of one thread's games. */
final class Tally {
    final Area area;
    final int[] visits;
    final Map<Pos, Integer> deaths = new HashMap<>();
    final int[] causes = new int[Cause.values().length];
    final long[] items = new long[Item.Kind.values().length];
    int runs;
    int wins;
    int huntsStarted;
    int huntsCompleted;
    long energyLeftInWins;
    long steps;
    long ryo;

    Tally(Area area) {
        this.area = area;
        visits = new int[area.width() * area.height()];
    }

    /** Ryo is counted as it is found, because it may be spent or lost by the end. */
    void count(List<Event> events) {
        for (Event event : events) {
            if (event instanceof Event.Loot loot) {
                ryo += loot.ryo();
            } else if (event instanceof Event.HuntReward reward) {
                ryo += reward.ryo();
            } else if (event instanceof Event.Bonus bonus) {
                ryo += bonus.ryo();
            }
        }
    }

    /** A game without a cause was won. */
    void countGame(PlayerView start, PlayerView end, @Nullable Cause cause) {
        runs++;
        steps += end.steps();
        if (cause == null) {
            wins++;
            energyLeftInWins += end.energy();
        } else {
            causes[cause.ordinal()]++;
            deaths.merge(end.at(), 1, Integer::sum);
        }
        Hunt hunt = end.hunt();
        huntsStarted += hunt == null ? 0 : 1;
        huntsCompleted += hunt != null && hunt.isComplete() ? 1 : 0;
        end.items().forEach(item -> items[item.kind().ordinal()]++);
        visit(start.at());
        end.visitedSince(start).forEach(this::visit);
    }

    void add(Tally other) {
        runs += other.runs;
        wins += other.wins;
        huntsStarted += other.huntsStarted;
        huntsCompleted += other.huntsCompleted;
        energyLeftInWins += other.energyLeftInWins;
        steps += other.steps;
        ryo += other.ryo;
        other.deaths.forEach((tile, count) -> deaths.merge(tile, count, Integer::sum));
        Arrays.setAll(visits, tile -> visits[tile] + other.visits[tile]);
        Arrays.setAll(causes, cause -> causes[cause] + other.causes[cause]);
        Arrays.setAll(items, kind -> items[kind] + other.items[kind]);
    }

    private void visit(Pos tile) {
        visits[tile.y() * area.width() + tile.x()]++;
    }
}
