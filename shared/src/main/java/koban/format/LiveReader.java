package koban.format;

import java.util.ArrayList;
import java.util.List;
import koban.fields.Range;
import koban.format.text.Words;
import koban.geometry.Area;
import koban.map.Limits;
import koban.map.LiveSettings;
import org.jspecify.annotations.Nullable;

/** Reads the {@code live} key. */
final class LiveReader {
    private static final LiveSettings DEFAULT = LiveSettings.DEFAULT;
    private static final Range BOUND = new Range(0, Limits.SIDE.max());

    private LiveReader() {}

    /** The map's area is null where its rows could not be read. */
    static LiveSettings read(TypedValue field, @Nullable Area map) {
        TypedMapping live = TypedMapping.only(field, MapKeys.LIVE);
        return new LiveSettings(
                range(live.get("chests"), Limits.LIVE_CHESTS, DEFAULT.chests()),
                bounds(live.get("bounds"), map),
                live.get("clueEvery").whole(Limits.SECONDS, DEFAULT.clueEvery()),
                live.get("timeLimit").whole(Limits.SECONDS, DEFAULT.timeLimit()),
                live.get("claimRadius").whole(Limits.DISTANCE, DEFAULT.claimRadius()),
                live.get("beaconRange").whole(Limits.DISTANCE, DEFAULT.beaconRange()),
                live.get("speed").whole(Limits.LIVE_SPEED, DEFAULT.speed()),
                prefix(live.get("prefix")),
                loot(live.get("loot")));
    }

    /** One number stands for exactly that many. */
    private static Range range(TypedValue field, Range limits, Range otherwise) {
        if (!field.isList()) {
            Integer exactly = field.whole(limits);
            return exactly == null ? otherwise : new Range(exactly, exactly);
        }
        int[] ends = field.wholes(2, limits, "[least, most]");
        if (ends != null && ends[0] > ends[1]) {
            field.error(field.name() + " must be [least, most]; write [" + ends[1] + ", " + ends[0] + "]");
            return otherwise;
        }
        return ends == null ? otherwise : new Range(ends[0], ends[1]);
    }

    private static @Nullable Area bounds(TypedValue field, @Nullable Area map) {
        int[] numbers = field.wholes(4, BOUND, "[x, y, width, height]");
        if (numbers == null || map == null) {
            return null;
        }
        Area typed = new Area(numbers[0], numbers[1], numbers[2], numbers[3]);
        Area onMap = map.intersection(typed);
        String size = map.width() + " by " + map.height();
        if (onMap.isEmpty()) {
            field.error("bounds holds no tile of this " + size + " map; it must be [x, y, width, height]");
            return null;
        }
        if (!onMap.equals(typed)) {
            field.warning("bounds reaches past this " + size + " map, so only the part on the map counts");
        }
        return onMap;
    }

    private static String prefix(TypedValue field) {
        String prefix = field.filled("a word in quotes, such as \"!lw\"");
        if (prefix != null && prefix.chars().anyMatch(Character::isWhitespace)) {
            field.error("prefix must be one word, such as \"!lw\", not " + Words.quoted(prefix));
            return DEFAULT.prefix();
        }
        return prefix == null ? DEFAULT.prefix() : prefix;
    }

    private static List<LiveSettings.LootRow> loot(TypedValue field) {
        List<TypedValue> items = field.items("a list, such as [{item: diamond, count: [1, 3], weight: 3}]", "loot");
        if (items == null) {
            return DEFAULT.loot();
        }
        if (items.isEmpty()) {
            field.error("loot needs at least one item; add one, or remove the key for the usual loot");
        }
        List<LiveSettings.LootRow> loot = new ArrayList<>();
        for (TypedValue item : items) {
            int errorsBefore = field.report().errorCount();
            TypedMapping entry = TypedMapping.only(item, MapKeys.LOOT);
            String name = entry.get("item").text("");
            Range count = range(entry.get("count"), Limits.LOOT, new Range(1, 1));
            int weight = entry.get("weight").whole(Limits.LOOT, 1);
            if (!name.isBlank()) {
                loot.add(new LiveSettings.LootRow(name, count, weight));
            } else if (field.report().errorCount() == errorsBefore) {
                item.error("this loot has no name; give it one, such as item: diamond");
            }
        }
        return loot.isEmpty() ? DEFAULT.loot() : loot;
    }
}
