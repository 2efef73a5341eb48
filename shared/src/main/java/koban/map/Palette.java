package koban.map;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map's terrains: the eight built-in ones, changed or not, and then its own by name. */
public final class Palette {
    public static final Palette DEFAULT = of(List.of());

    private final List<Terrain> terrains;
    private final Map<String, Integer> indexByName = new HashMap<>();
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

    /** Adds a terrain, or changes the one of its name. */
    public Palette with(Terrain terrain) {
        List<Terrain> changed = allBut(terrain.name());
        changed.add(terrain);
        return of(changed);
    }

    /** Removes a terrain; a built-in one goes back to its defaults. */
    public Palette without(String name) {
        return of(allBut(name));
    }

    private List<Terrain> allBut(String name) {
        List<Terrain> kept = new ArrayList<>(terrains);
        kept.removeIf(terrain -> terrain.name().equals(name));
        return kept;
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
