package koban.format;

import java.util.List;
import koban.format.text.Numbers;
import koban.map.Limits;
import koban.map.LiveSettings;
import koban.map.Odds;
import koban.map.Settings;
import org.jspecify.annotations.Nullable;

/** Reads the keys that are about the whole map. A wrong value is reported, and its default stands in for it. */
final class SettingsReader {
    private SettingsReader() {}

    static Settings read(TypedMapping map, String defaultName, LiveSettings live) {
        Settings defaults = Settings.named(defaultName);
        int energy = map.get("energy").whole(Limits.ENERGY, map.get("energy").isGiven() ? 1 : defaults.energy());
        return new Settings(
                map.get("name").text(defaultName),
                map.get("author").text(""),
                map.get("description").text(""),
                map.get("danger").whole(Limits.LEVEL, defaults.danger()),
                map.get("wealth").whole(Limits.LEVEL, defaults.wealth()),
                map.get("floor").whole(Limits.FLOOR, defaults.floor()),
                energy,
                maxEnergy(map.get("maxEnergy"), energy),
                map.get("hp").whole(Limits.HP, defaults.hp()),
                map.get("chakra").whole(Limits.CHAKRA, defaults.chakra()),
                map.get("timer").saysNone() ? null : map.get("timer").whole(Limits.SECONDS),
                map.get("sight").saysNone() ? null : map.get("sight").whole(Limits.SIGHT),
                warmth(map.get("warmth"), defaults.warmth()),
                map.get("exchange").whole(Limits.EXCHANGE, defaults.exchange()),
                odds(map.get("odds")),
                next(map.get("next"), defaults),
                live);
    }

    private static int maxEnergy(TypedValue field, int energy) {
        int most = field.whole(Limits.ENERGY, Settings.defaultMaxEnergy(energy));
        if (most < energy) {
            field.error("maxEnergy must be at least the energy at the start, " + Numbers.grouped(energy) + ", not "
                    + most + "; raise it, or lower energy");
        }
        return Math.max(most, energy);
    }

    private static List<Integer> warmth(TypedValue field, List<Integer> otherwise) {
        if (field.isList() && List.of().equals(field.items("a list", "a distance"))) {
            return List.of();
        }
        int[] steps = field.wholes(3, Limits.DISTANCE, "three rising distances, such as [2, 5, 9], or [] for no hint");
        if (steps == null) {
            return otherwise;
        }
        if (steps[0] >= steps[1] || steps[1] >= steps[2]) {
            field.error("the distances of warmth must rise from hot to warm to cool, such as [2, 5, 9]");
            return otherwise;
        }
        return List.of(steps[0], steps[1], steps[2]);
    }

    private static Odds odds(TypedValue field) {
        int errorsBefore = field.report().errorCount();
        TypedMapping odds = TypedMapping.only(field, MapKeys.ODDS);
        int trap = odds.get("trap").whole(Limits.PERCENT, Odds.DEFAULT.trap());
        int nothing = odds.get("nothing").whole(Limits.PERCENT, Odds.DEFAULT.nothing());
        int piece = odds.get("piece").whole(Limits.PERCENT, Odds.DEFAULT.piece());
        int ruin = odds.get("ruin").whole(Limits.PERCENT, Odds.DEFAULT.ruin());
        int boost = odds.get("huntBoost").whole(Limits.PERCENT, Odds.DEFAULT.huntBoost());
        if (field.report().errorCount() > errorsBefore || field.report().isFull()) {
            return Odds.DEFAULT;
        }
        boolean hasTrap = odds.get("trap").isGiven();
        if (hasTrap != odds.get("nothing").isGiven()
                || hasTrap != odds.get("piece").isGiven()) {
            field.error("odds needs all three of trap, nothing and piece, adding up to 100, or none of them");
        } else if (trap + nothing + piece != 100) {
            field.error("the odds of trap, nothing and piece must add up to 100, not " + (trap + nothing + piece));
        }
        if (ruin + boost > 100) {
            field.error("the odds of ruin (" + ruin + ") and huntBoost (" + boost + ") must add up to at most 100");
        }
        return field.report().errorCount() > errorsBefore ? Odds.DEFAULT : new Odds(trap, nothing, piece, ruin, boost);
    }

    private static @Nullable String next(TypedValue field, Settings defaults) {
        String path = field.saysNone() ? "" : field.text("");
        try {
            return path.isEmpty()
                    ? null
                    : defaults.toBuilder().next(path).build().next();
        } catch (IllegalArgumentException e) {
            field.error("next must be a relative path within this file's folder, such as cave.yaml, with no .. in it");
            return null;
        }
    }
}
