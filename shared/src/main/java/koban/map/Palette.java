package koban.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A map's terrains: the eight built-in ones, changed or not, and then its own by name. */
public final class Palette {
    public static final Palette DEFAULT = of(List.of());

    private final List<Terrain> terrains;
    private final Map<String, Integer> indexByName = new HashMap<>();
    private final int[] keys;
    private final Map<Integer, Terrain> bySymbol = new HashMap<>();

    private Palette(List<Terrain> terrains) {
        Limits.TERRAINS.require("the number of terrains", terrains.size());
        this.terrains = List.copyOf(terrains);

        for (Terrain terrain : terrains) {
            indexByName.put(terrain.name(), indexByName.size());
            Terrain other = bySymbol.put(terrain.symbol(), terrain);
            if (other != null) {
                throw new IllegalArgumentException(other.name() + " and " + terrain.name() + " share the symbol "
                        + Character.toString(terrain.symbol()));
            }
        }
        keys = keysOf(terrains);
    }

    /** First the keys that terrains ask for, then 1 to 8 for the built-in ones, then the lowest that are left. */
    private static int[] keysOf(List<Terrain> terrains) {
        int[] keys = new int[terrains.size()];
        BitSet taken = new BitSet();
        taken.set(0);
        List<IntUnaryOperator> wishes = List.of(
                index -> Objects.requireNonNullElse(terrains.get(index).key(), 0),
                index -> index < Terrain.BUILT_IN.size() ? index + 1 : 0,
                index -> taken.nextClearBit(1));
        for (IntUnaryOperator wish : wishes) {
            for (int index = 0; index < keys.length; index++) {
                if (keys[index] == 0 && !taken.get(wish.applyAsInt(index))) {
                    keys[index] = wish.applyAsInt(index);
                    taken.set(keys[index]);
                }
            }
        }
        return keys;
    }

    /** The built-in terrains with these added; one that has a built-in's name takes its place. */
    public static Palette of(Collection<Terrain> addedOrChanged) {
        List<Terrain> all = new ArrayList<>(Terrain.BUILT_IN);
        List<String> builtInNames = all.stream().map(Terrain::name).toList();
        Set<String> names = new HashSet<>();
        for (Terrain terrain : addedOrChanged) {
            if (!names.add(terrain.name())) {
                throw new IllegalArgumentException("two terrains are named " + terrain.name());
            }
            int builtIn = builtInNames.indexOf(terrain.name());
            if (builtIn >= 0) {
                all.set(builtIn, terrain);
            } else {
                all.add(terrain);
            }
        }
        all.subList(builtInNames.size(), all.size()).sort(Comparator.comparing(Terrain::name));
        return new Palette(all);
    }

    public List<Terrain> all() {
        return terrains;
    }

    public Optional<Terrain> named(String name) {
        return Optional.ofNullable(indexByName.get(name)).map(terrains::get);
    }

    public @Nullable Terrain withSymbol(int symbol) {
        return bySymbol.get(symbol);
    }

    /** The place in {@link #all()} of the terrain with this one's name. */
    public int indexOf(Terrain terrain) {
        Integer index = indexByName.get(terrain.name());
        if (index == null) {
            throw new IllegalArgumentException("the map has no terrain named " + terrain.name());
        }
        return index;
    }

    /** The number that chooses a terrain in the editor. Every terrain has one, and no two the same. */
    public int keyOf(Terrain terrain) {
        return keys[indexOf(terrain)];
    }

    public Optional<Terrain> withKey(int key) {
        return terrains.stream().filter(terrain -> keyOf(terrain) == key).findAny();
    }

    /** Adds a terrain, or changes the one of its name. The others keep their keys, but for the one that it asks for. */
    public Palette with(Terrain terrain) {
        return changed(terrain.name(), List.of(terrain), Objects.requireNonNullElse(terrain.key(), 0));
    }

    /** Removes a terrain; a built-in one goes back to its defaults. */
    public Palette without(String name) {
        return changed(name, List.of(), 0);
    }

    /** Keys are written down only once one would otherwise shift, so that most files need none. */
    private Palette changed(String gone, List<Terrain> added, int keyAskedFor) {
        List<Terrain> plain = new ArrayList<>(added);
        List<Terrain> pinned = new ArrayList<>(added);
        List<Terrain> steady = new ArrayList<>();
        for (Terrain terrain : terrains) {
            int key = keyOf(terrain);
            if (terrain.name().equals(gone)) {
                continue;
            }
            Terrain kept = key == keyAskedFor ? Terrain.KEY.with(terrain, null) : terrain;
            boolean usual = key <= Terrain.BUILT_IN.size() && key == indexOf(terrain) + 1;
            plain.add(kept);
            pinned.add(usual || key == keyAskedFor ? kept : Terrain.KEY.with(terrain, key));
            if (key != keyAskedFor) {
                steady.add(terrain);
            }
        }
        Palette simple = of(plain);
        return steady.stream().allMatch(terrain -> simple.keyOf(terrain) == keyOf(terrain)) ? simple : of(pinned);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Palette palette && terrains.equals(palette.terrains);
    }

    @Override
    public int hashCode() {
        return terrains.hashCode();
    }
}
