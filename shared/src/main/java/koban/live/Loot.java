package koban.live;

import java.util.List;
import koban.live.text.ChatText;
import koban.map.LiveSettings;
import koban.rules.dice.Dice;

/** What a chest holds. */
public record Loot(String item, int count) {
    static Loot roll(List<LiveSettings.LootRow> table, Dice dice) {
        long total = table.stream().mapToLong(LiveSettings.LootRow::weight).sum();
        long roll = (dice.nextLong() >>> 1) % total;
        int row = 0;
        while (roll >= table.get(row).weight()) {
            roll -= table.get(row++).weight();
        }
        LiveSettings.LootRow drawn = table.get(row);
        return new Loot(
                ChatText.phrase(drawn.item()),
                dice.between(drawn.count().min(), drawn.count().max()));
    }

    @Override
    public String toString() {
        return count + " × " + item;
    }
}
