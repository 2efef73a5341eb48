package koban.map;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import koban.content.Catalogue;
import koban.content.Guardian;
import koban.content.Guardians;
import koban.content.Item;
import koban.content.Items;
import koban.fields.Field;
import koban.map.Feature.Chest;
import org.jspecify.annotations.Nullable;

/**
 * The items or the guardians that a map's chests may name: its own and the built-in ones. No chest of a map names any
 * other, and every change made here keeps it so.
 */
public final class Roster<T> {
    public static final Roster<Item> ITEMS = new Roster<>(
            Items.CATALOGUE,
            Settings.ITEMS,
            Chest.ITEMS,
            chest -> Objects.requireNonNullElse(chest.items(), List.of()),
            (chest, ids) -> Chest.ITEMS.with(chest, ids.isEmpty() ? null : ids));
    public static final Roster<Guardian> GUARDIANS = new Roster<>(
            Guardians.CATALOGUE,
            Settings.GUARDIANS,
            Chest.GUARDIAN,
            chest -> Stream.ofNullable(chest.guardian()).toList(),
            (chest, ids) -> Chest.GUARDIAN.with(chest, ids.isEmpty() ? null : ids.get(0)));
    public static final List<Roster<?>> BOTH = List.of(ITEMS, GUARDIANS);

    private final Catalogue<T> builtIn;
    private final Field<Settings, Map<String, T>> table;
    private final Field<Chest, ?> naming;
    private final Function<Chest, List<String>> ids;
    private final BiFunction<Chest, List<String>, Chest> withIds;

    private Roster(
            Catalogue<T> builtIn,
            Field<Settings, Map<String, T>> table,
            Field<Chest, ?> naming,
            Function<Chest, List<String>> ids,
            BiFunction<Chest, List<String>, Chest> withIds) {
        this.builtIn = builtIn;
        this.table = table;
        this.naming = naming;
        this.ids = ids;
        this.withIds = withIds;
    }

    /** Throws {@link IllegalArgumentException} where a chest names what a map with these settings lacks, or one card twice. */
    static void requireKnown(Feature feature, Settings map) {
        for (Roster<?> roster : BOTH) {
            List<String> named = roster.namedBy(feature);
            named.forEach(id -> roster.get(map, id));
            if (Set.copyOf(named).size() < named.size()) {
                throw new IllegalArgumentException("a chest's cards must all be different");
            }
        }
    }

    public Catalogue<T> builtIn() {
        return builtIn;
    }

    /** The chest's field that holds the ids. */
    public Field<Chest, ?> naming() {
        return naming;
    }

    public Map<String, T> own(Settings map) {
        return Objects.requireNonNull(table.of(map));
    }

    /** The map's own first. */
    public List<T> all(Settings map) {
        return Stream.concat(own(map).values().stream(), builtIn.all().stream()).toList();
    }

    public List<String> ids(Settings map) {
        return all(map).stream().map(builtIn::idOf).toList();
    }

    public Optional<T> find(Settings map, String id) {
        return builtIn.withId(id).or(() -> Optional.ofNullable(own(map).get(id)));
    }

    public T get(Settings map, String id) {
        return find(map, id)
                .orElseThrow(() -> new IllegalArgumentException("the map has no " + builtIn.noun() + " " + id));
    }

    /** Empty for any feature but a chest, and for a chest that leaves it to the roll. */
    public List<String> namedBy(@Nullable Feature feature) {
        return feature instanceof Chest chest ? ids.apply(chest) : List.of();
    }

    /** A chest that names these. With none, it leaves it to the roll. */
    public Feature withIds(Feature chest, List<String> named) {
        return withIds.apply((Chest) chest, named);
    }

    /** The feature with each of its ids changed, or dropped where the change gives null. */
    public Feature renaming(Feature feature, Function<String, @Nullable String> change) {
        List<String> named = namedBy(feature);
        return named.isEmpty()
                ? feature
                : withIds(
                        feature,
                        named.stream()
                                .map(change)
                                .filter(Objects::nonNull)
                                .distinct()
                                .toList());
    }

    public List<Placed> chestsNaming(TileMap map, String id) {
        return map.features().stream()
                .filter(placed -> namedBy(placed.feature()).contains(id))
                .toList();
    }

    /** Adds an own entry, or changes the one of its id. */
    public TileMap with(TileMap map, T entry) {
        Map<String, T> more = new HashMap<>(own(map.settings()));
        more.put(builtIn.idOf(entry), entry);
        return map.with(table, more);
    }

    /** Puts an entry in the place of an own one, in the chests too. Without one, those chests name one fewer. */
    public TileMap replacing(TileMap map, String id, @Nullable T entry) {
        String newId = entry == null ? null : builtIn.idOf(entry);
        if (entry != null && id.equals(newId)) {
            return with(map, entry);
        }
        List<Placed> chests = chestsNaming(map, id);
        Map<String, T> others = new HashMap<>(own(map.settings()));
        others.remove(id);
        String objection = newId == null ? null : builtIn.objection(newId, others.keySet());
        if (objection != null) {
            throw new IllegalArgumentException(objection);
        }
        TileMap rest = map.edit(draft -> chests.forEach(chest -> draft.clear(chest.at())))
                .with(table, others);
        return (entry == null ? rest : with(rest, entry))
                .edit(draft -> chests.forEach(chest -> draft.place(new Placed(
                        chest.at(), renaming(chest.feature(), each -> each.equals(id) ? newId : each), chest.art()))));
    }

    /** Another map's entry as this map has it or would take it: with a number after its id where that means something else here. */
    public T arriving(T entry, Settings map) {
        T tried = entry;
        for (int number = 2; !fits(tried, map); number++) {
            tried = builtIn.under(builtIn.idOf(entry) + "-" + number, entry);
        }
        return tried;
    }

    /** The map with another's entry, unless it has the same already. */
    public TileMap adopting(TileMap map, T entry) {
        T arrived = arriving(entry, map.settings());
        return find(map.settings(), builtIn.idOf(arrived)).isPresent() ? map : with(map, arrived);
    }

    /** The map with all that a feature of another map names. */
    public static TileMap lend(Feature feature, Settings from, TileMap to) {
        return GUARDIANS.lendNamed(feature, from, ITEMS.lendNamed(feature, from, to));
    }

    /** A feature of one map in the ids of another, which has been {@linkplain #lend lent} what it names. */
    public static Feature rehomed(Feature feature, Settings from, Settings to) {
        return GUARDIANS.translated(ITEMS.translated(feature, from, to), from, to);
    }

    private TileMap lendNamed(Feature feature, Settings from, TileMap to) {
        TileMap lent = to;
        for (String id : namedBy(feature)) {
            lent = adopting(lent, get(from, id));
        }
        return lent;
    }

    private Feature translated(Feature feature, Settings from, Settings to) {
        return renaming(feature, id -> builtIn.idOf(arriving(get(from, id), to)));
    }

    private boolean fits(T entry, Settings map) {
        String id = builtIn.idOf(entry);
        return find(map, id).map(entry::equals).orElseGet(() -> builtIn.objection(id, own(map).keySet()) == null);
    }
}
