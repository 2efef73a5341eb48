package koban.map;

import java.util.List;
import koban.fields.AreaType;
import koban.fields.Field;
import koban.fields.FieldInput;
import koban.fields.FieldValues;
import koban.fields.Fields;
import koban.fields.ListType;
import koban.fields.Range;
import koban.fields.SpanType;
import koban.fields.TextType;
import koban.fields.WholeType;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/** How a map runs as a live hunt. */
public record LiveSettings(
        Range chests,
        @Nullable Area bounds,
        int clueEvery,
        int timeLimit,
        int claimRadius,
        int beaconRange,
        int speed,
        String prefix,
        List<LootRow> loot,
        int buriedFor) {
    private static final List<LootRow> USUAL_LOOT = List.of(
            new LootRow("diamond", new Range(1, 3), 3),
            new LootRow("emerald", new Range(2, 6), 6),
            new LootRow("golden koban", new Range(1, 1), 1));

    public static final Fields<LiveSettings> FIELDS = new Fields<>(LiveSettings.class);
    public static final Field<LiveSettings, Range> CHESTS = FIELDS.add(
                    "chests", new SpanType(Limits.LIVE_CHESTS), new Range(3, 5))
            .labelled("Chests", "The least and the most chests of a hunt.")
            .under("Chests");
    public static final Field<LiveSettings, Integer> BURIED_FOR = FIELDS.add(
                    "buriedFor", WholeType.of(new Range(0, Limits.SECONDS.max())), 0)
            .labelled(
                    "Buried for",
                    "Seconds until a chest surfaces and goes to the nearest villager, one chest after another. With 0, all can be claimed at once.");
    public static final Field<LiveSettings, Integer> CLAIM_RADIUS = FIELDS.add(
                    "claimRadius", WholeType.of(Limits.DISTANCE), 3)
            .labelled("Claim radius", "How near a villager must come to claim a chest.");
    public static final Field<LiveSettings, Integer> BEACON_RANGE = FIELDS.add(
                    "beaconRange", WholeType.of(Limits.DISTANCE), 8)
            .labelled("Beacon range", "How near a villager must come for a chest's light to show.");
    public static final Field<LiveSettings, Area> BOUNDS = FIELDS.add(
                    "bounds", new AreaType(new Range(0, Limits.SIDE.max())), null)
            .labelled("Bounds", "Where chests may appear: [x, y, width, height]; the whole map by default.");
    public static final Field<LiveSettings, Integer> TIME_LIMIT = FIELDS.add(
                    "timeLimit", WholeType.of(Limits.SECONDS), 300)
            .labelled("Time limit", "Seconds that a hunt lasts.")
            .under("Pace and chat");
    public static final Field<LiveSettings, Integer> CLUE_EVERY =
            FIELDS.add("clueEvery", WholeType.of(Limits.SECONDS), 30).labelled("Clue every", "Seconds between clues.");
    public static final Field<LiveSettings, Integer> SPEED = FIELDS.add("speed", WholeType.of(Limits.LIVE_SPEED), 2)
            .labelled("Speed", "Tiles a second on a tile of cost 1.");
    public static final Field<LiveSettings, String> PREFIX = FIELDS.add("prefix", TextType.WORD, "!lw")
            .labelled("Prefix", "The word that begins a chat command, in quotes.");
    public static final Field<LiveSettings, List<LootRow>> LOOT = FIELDS.add(
                    "loot", new ListType<>(LootRow.FIELDS, "[{item: diamond, count: [1, 3], weight: 3}]"), USUAL_LOOT)
            .labelled("Loot", "What chests hold.")
            .under("Loot");
    public static final LiveSettings DEFAULT = FIELDS.defaults().build();

    /** What a new map begins with: rules by which the clues decide, whatever the crowd. */
    public static final LiveSettings FOR_NEW_MAPS = DEFAULT.with(BURIED_FOR, 80).with(CLUE_EVERY, 20);

    /** One row of the loot table. */
    public record LootRow(String item, Range count, int weight) {
        public static final Fields<LootRow> FIELDS = new Fields<>(LootRow.class, LootRow::check);
        public static final Field<LootRow, String> ITEM = FIELDS.add("item", TextType.LINE, "")
                .labelled("Item", "The item's name.")
                .required();
        public static final Field<LootRow, Range> COUNT = FIELDS.add(
                        "count", new SpanType(Limits.LOOT), new Range(1, 1))
                .labelled("Count", "The least and the most of it.")
                .impliedWhen(row -> false);
        public static final Field<LootRow, Integer> WEIGHT = FIELDS.add("weight", WholeType.of(Limits.LOOT), 1)
                .labelled("Weight", "How likely it is, against the other items.")
                .impliedWhen(row -> false);

        public LootRow {
            if (item.isBlank()) {
                throw new IllegalArgumentException("loot needs a name");
            }
            COUNT.require(count);
            WEIGHT.require(weight);
        }

        private static void check(FieldValues<LootRow> row, FieldInput group, FieldInput.Keys keys) {
            if (row.isSound() && row.get(ITEM).isBlank()) {
                group.error("this loot has no name; give it one, such as item: diamond");
            }
        }
    }

    public LiveSettings {
        loot = List.copyOf(loot);
    }

    public <T> LiveSettings with(Field<LiveSettings, T> field, @Nullable T value) {
        return field.with(this, value);
    }
}
