package koban.map;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import koban.content.Guardian;
import koban.content.Guardians;
import koban.content.Item;
import koban.content.Items;
import koban.fields.Field;
import koban.fields.FieldInput;
import koban.fields.FieldValues;
import koban.fields.Fields;
import koban.fields.TextType;
import koban.fields.WholeType;
import org.jspecify.annotations.Nullable;

/** Everything about a map but its tiles. Start from {@link #named} and change it through {@link #with}. */
public record Settings(
        String name,
        String author,
        String description,
        String ending,
        int danger,
        int wealth,
        int floor,
        int energy,
        int maxEnergy,
        int hp,
        int chakra,
        @Nullable Integer timer,
        @Nullable Integer sight,
        List<Integer> warmth,
        int exchange,
        @Nullable Integer energyForSale,
        Odds odds,
        @Nullable Backdrop backdrop,
        @Nullable String next,
        Map<String, Item> items,
        Map<String, Guardian> guardians,
        LiveSettings live) {
    private static final int DEFAULT_ENERGY = 100;

    public static final Fields<Settings> FIELDS = new Fields<>(Settings.class, Settings::check);
    public static final Field<Settings, String> NAME =
            FIELDS.add("name", TextType.LINE, "").labelled("Name", "The map's name; the file's name by default.");
    public static final Field<Settings, Integer> DANGER = FIELDS.add("danger", WholeType.of(Limits.LEVEL), 1)
            .labelled("Danger", "Sets the guardians, the traps and the pieces that the hunt needs.");
    public static final Field<Settings, Integer> WEALTH = FIELDS.add("wealth", WholeType.of(Limits.LEVEL), 1)
            .labelled("Wealth", "Sets what chests and the hunt pay.");
    public static final Field<Settings, Integer> FLOOR = FIELDS.add("floor", WholeType.of(Limits.FLOOR), 1)
            .labelled("Floor", "Raises the guardians, the ryo in chests and the cost of a reveal.");
    public static final Field<Settings, Map<String, Item>> ITEMS = FIELDS.add("items", Items.CATALOGUE, Map.of())
            .labelled("Own items", "The map's own items, by id. They appear only where a chest names them.");
    public static final Field<Settings, Map<String, Guardian>> GUARDIANS = FIELDS.add(
                    "guardians", Guardians.CATALOGUE, Map.of())
            .labelled("Own guardians", "The map's own guardians, by id. They appear only where a chest names them.");
    public static final Field<Settings, Integer> ENERGY = FIELDS.add(
                    "energy", WholeType.of(Limits.ENERGY), DEFAULT_ENERGY)
            .labelled("Energy", "Energy at the start.")
            .under("The avatar")
            .then(Settings::raiseMaxEnergy);
    public static final Field<Settings, Integer> MAX_ENERGY = FIELDS.add(
                    "maxEnergy", WholeType.of(Limits.ENERGY), DEFAULT_ENERGY)
            .labelled(
                    "Most energy",
                    "The most energy that can be held: at least energy, and by default the larger of that and 100.")
            .usually(values -> defaultMaxEnergy(values.get(ENERGY)));
    public static final Field<Settings, Integer> HP =
            FIELDS.add("hp", WholeType.of(Limits.HP), 100).labelled("HP", "HP at the start, and the most.");
    public static final Field<Settings, Integer> CHAKRA = FIELDS.add("chakra", WholeType.of(Limits.CHAKRA), 60)
            .labelled("Chakra", "Chakra at the start, and the most.");
    public static final Field<Settings, Integer> EXCHANGE = FIELDS.add("exchange", WholeType.of(Limits.EXCHANGE), 10)
            .labelled("Exchange", "Ryo for one point of energy; 0 turns buying off.");
    public static final Field<Settings, Integer> ENERGY_FOR_SALE = FIELDS.add(
                    "energyForSale", WholeType.of(Limits.AMOUNT), null)
            .labelled("For sale", "The most energy that can be bought in one game; no limit by default.")
            .absentMeans("no limit");
    public static final Field<Settings, Integer> TIMER = FIELDS.add("timer", WholeType.of(Limits.SECONDS), null)
            .labelled("Timer", "Seconds to win in; no limit by default.")
            .absentMeans("no limit");
    public static final Field<Settings, Integer> SIGHT = FIELDS.add("sight", WholeType.of(Limits.SIGHT), null)
            .labelled("Sight", "How many steps the avatar sees; the whole map by default.")
            .absentMeans("whole map");
    public static final Field<Settings, List<Integer>> WARMTH = FIELDS.add("warmth", new WarmthType(), List.of(2, 5, 9))
            .labelled("Warmth", "Three rising distances for hot, warm and cool, or [] for no hint.")
            .under("Warmth");
    public static final Field<Settings, Odds> ODDS = FIELDS.add("odds", Odds.FIELDS, Odds.DEFAULT)
            .labelled("Odds", "Percentages. trap, nothing and piece add up to 100; ruin and huntBoost to at most 100.")
            .under("Odds, in percent");
    public static final Field<Settings, Backdrop> BACKDROP = FIELDS.add("backdrop", new Backdrop.Type(), null)
            .labelled(
                    "Backdrop",
                    "A picture in place of the terrain's art: a path, which covers the map, or {image, at, size}.")
            .under("Backdrop")
            .absentMeans("none");
    public static final Field<Settings, String> AUTHOR = FIELDS.add("author", TextType.LINE, "")
            .labelled("Author", "Who drew it.")
            .under("About");
    public static final Field<Settings, String> DESCRIPTION = FIELDS.add("description", TextType.PROSE, "")
            .labelled("Description", "What a player reads before starting.");
    public static final Field<Settings, String> ENDING =
            FIELDS.add("ending", TextType.PROSE, "").labelled("Ending", "What a player reads on winning.");
    public static final Field<Settings, String> NEXT = FIELDS.add("next", TextType.PATH, null)
            .labelled("Next map", "The next map of a campaign: a relative path within this file's folder.")
            .absentMeans("none");
    public static final Field<Settings, LiveSettings> LIVE = FIELDS.add(
                    "live", LiveSettings.FIELDS, LiveSettings.DEFAULT)
            .labelled("Live hunt", "How the map runs as a live hunt.");

    public Settings {
        if (maxEnergy < energy) {
            throw new IllegalArgumentException("the most energy cannot be less than the energy at the start");
        }
        warmth = List.copyOf(warmth);
        items = Collections.unmodifiableMap(new TreeMap<>(items));
        guardians = Collections.unmodifiableMap(new TreeMap<>(guardians));
    }

    /** The defaults, under a name. */
    public static Settings named(String name) {
        return FIELDS.defaults().set(NAME, name).build();
    }

    /** The {@code maxEnergy} of a map that gives none. */
    public static int defaultMaxEnergy(int energy) {
        return Math.max(DEFAULT_ENERGY, energy);
    }

    public <T> Settings with(Field<Settings, T> field, @Nullable T value) {
        return field.with(this, value);
    }

    /** Without what a player must find out by playing. */
    public Settings withoutSpoilers() {
        return items.isEmpty() && guardians.isEmpty() && ending.isEmpty()
                ? this
                : with(ITEMS, Map.of()).with(GUARDIANS, Map.of()).with(ENDING, "");
    }

    private static void raiseMaxEnergy(FieldValues<Settings> values) {
        values.set(MAX_ENERGY, Math.max(values.get(ENERGY), values.get(MAX_ENERGY)));
    }

    private static void check(FieldValues<Settings> values, FieldInput map, FieldInput.Keys keys) {
        boolean energyIsWrong = keys.get(ENERGY.key()).isGiven() && !values.has(ENERGY);
        if (!energyIsWrong && values.get(MAX_ENERGY) < values.get(ENERGY)) {
            keys.get(MAX_ENERGY.key())
                    .error(String.format(
                            Locale.ROOT,
                            "maxEnergy must be at least the energy at the start, %,d, not %d; raise it, or lower energy",
                            values.get(ENERGY),
                            values.get(MAX_ENERGY)));
        }
    }
}
