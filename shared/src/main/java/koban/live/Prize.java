package koban.live;

import java.util.List;
import koban.live.text.ChatText;
import koban.map.LiveSettings;
import koban.rules.Dice;

/** What a chest holds. */
public record Prize(String item, int count) {
    static Prize roll(List<LiveSettings.Loot> table, Dice dice) {
        long total = table.stream().mapToLong(LiveSettings.Loot::weight).sum();
        long roll = (dice.nextLong() >>> 1) % total;
        int row = 0;
        while (roll >= table.get(row).weight()) {
            roll -= table.get(row++).weight();
        }
        LiveSettings.Loot loot = table.get(row);
        return new Prize(
                ChatText.phrase(loot.item()),
                dice.between(loot.count().min(), loot.count().max()));
    }

    @Override
    public String toString() {
        return count + " × " + item;
    }
}
