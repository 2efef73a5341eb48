package koban.analysis.generator;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import koban.geometry.Area;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.dice.Dice;
import org.jspecify.annotations.Nullable;

/** A map in the making. */
final class Landscape {
    /** In tiles. Beyond this size things stand ever further apart, and places for them are sampled. */
    private static final int CROWDED_UP_TO = 256 * 256;

    /** In tiles. On so small a map, features must stand side by side. */
    private static final int CRAMPED_BELOW = 80;

    final Area area;
    final Dice dice;

    /** In reading order. */
    final List<Pos> tiles;

    final NavigableMap<Pos, Feature> features = new TreeMap<>();
    Pos start = Pos.ORIGIN;

    @Nullable
    Vault vault;

    private final Climate climate;
    private final Settings settings;
    private final GroundRole[] grounds;

    /** The ground alone, kept while only features change. */
    private @Nullable TileMap bare;

    /** A ruin whose walls are whole, with its one way in and a place inside. */
    record Vault(Pos door, Pos hoard) {}

    Landscape(int width, int height, Climate climate, Settings settings, Dice dice) {
        this.climate = climate;
        this.settings = settings;
        this.dice = dice;
        area = new Area(0, 0, width, height);
        // Made on demand: the largest map's positions would fill a quarter of the heap.
        tiles = new AbstractList<>() {
            @Override
            public Pos get(int tile) {
                return new Pos(tile % width, tile / width);
            }

            @Override
            public int size() {
                return width * height;
            }
        };
        grounds = new GroundRole[tiles.size()];
        Arrays.fill(grounds, GroundRole.OPEN);
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    private int index(Pos tile) {
        return tile.y() * area.width() + tile.x();
    }

    /** Off the map, the ground of the nearest tile. */
    GroundRole at(Pos tile) {
        int x = Math.max(0, Math.min(area.width() - 1, tile.x()));
        int y = Math.max(0, Math.min(area.height() - 1, tile.y()));
        return grounds[y * area.width() + x];
    }

    /** Does nothing off the map. */
    void set(Pos tile, GroundRole ground) {
        if (area.contains(tile)) {
            grounds[index(tile)] = ground;
            bare = null;
        }
    }

    /** How many of the four tiles beside one have some ground. */
    int beside(Pos tile, Predicate<GroundRole> wanted) {
        int count = 0;
        for (Direction way : Direction.ALL) {
            count += wanted.test(at(tile.step(way))) ? 1 : 0;
        }
        return count;
    }

    /** The tiles of the map that are at most some steps from one. */
    List<Pos> around(Pos centre, int steps) {
        List<Pos> near = new ArrayList<>();
        for (int dy = -steps; dy <= steps; dy++) {
            for (int dx = Math.abs(dy) - steps; dx <= steps - Math.abs(dy); dx++) {
                if (area.contains(centre.x() + dx, centre.y() + dy)) {
                    near.add(centre.plus(dx, dy));
                }
            }
        }
        return near;
    }

    int stepsFromEdge(Pos tile) {
        return Math.min(
                Math.min(tile.x(), area.width() - 1 - tile.x()), Math.min(tile.y(), area.height() - 1 - tile.y()));
    }

    /** One for so many tiles, and at least one. */
    int onePer(int tileCount) {
        double room = Math.min(tiles.size(), Math.sqrt((double) CROWDED_UP_TO * tiles.size()));
        return Math.max(1, (int) (room / tileCount + 0.5));
    }

    boolean isFree(Pos tile) {
        return !tile.equals(start) && !features.containsKey(tile);
    }

    /** Whether a feature here would be clear of the start and of its neighbours, as far as the map has room. */
    boolean isRoomy(Pos tile) {
        int elbowRoom = tiles.size() < CRAMPED_BELOW ? 0 : 1;
        return tile.stepsTo(start) > 1 + elbowRoom
                && around(tile, elbowRoom).stream().allMatch(this::isFree);
    }

    boolean isSite(Pos tile) {
        return at(tile).isDry() && isRoomy(tile);
    }

    Optional<Pos> siteNear(Pos centre, int steps) {
        List<Pos> sites = around(centre, steps).stream().filter(this::isSite).toList();
        return sites.isEmpty() ? Optional.empty() : Optional.of(dice.pick(sites));
    }

    /** Scatters up to so many features. */
    void put(int count, int apart, Predicate<Pos> fits, Supplier<Feature> feature) {
        if (count > 0) {
            scatter(count, apart, fits.and(this::isRoomy)).forEach(tile -> features.put(tile, feature.get()));
        }
    }

    int hiddenEnergy() {
        return bonusEnergy(true);
    }

    private int bonusEnergy(boolean hidden) {
        return features.values().stream()
                .mapToInt(feature ->
                        feature instanceof Feature.Bonus bonus && bonus.hidden() == hidden ? bonus.energy() : 0)
                .sum();
    }

    /** Every tile, or on a very large map a fair sample. */
    Stream<Pos> sample() {
        stopIfInterrupted();
        return tiles.size() <= CROWDED_UP_TO
                ? tiles.stream()
                : Stream.generate(() -> dice.pick(tiles)).limit(CROWDED_UP_TO).distinct();
    }

    /** The tiles of a {@link #sample} that fit, in random order. */
    List<Pos> shuffled(Predicate<Pos> fits) {
        List<Pos> chosen = new ArrayList<>(sample().filter(fits).toList());
        for (int i = chosen.size() - 1; i > 0; i--) {
            Collections.swap(chosen, i, dice.below(i + 1));
        }
        return chosen;
    }

    /** Up to so many tiles that fit, at least some steps apart. */
    List<Pos> scatter(int count, int apart, Predicate<Pos> fits) {
        List<Pos> chosen = new ArrayList<>();
        boolean[] crowded = new boolean[tiles.size()];
        for (Pos tile : shuffled(fits)) {
            if (chosen.size() < count && !crowded[index(tile)]) {
                chosen.add(tile);
                around(tile, apart - 1).forEach(near -> crowded[index(near)] = true);
            }
        }
        return chosen;
    }

    TileMap toMap() {
        if (bare == null) {
            bare = ground();
        }
        return bare.edit(draft -> features.forEach(draft::place));
    }

    /** With room to carry all the supplies in view, and so little for sale that one chest does not buy the win. */
    TileMap toMap(int energy) {
        return toMap().with(Settings.ENERGY, energy)
                .with(Settings.MAX_ENERGY, Settings.defaultMaxEnergy(energy + bonusEnergy(false)))
                .with(Settings.ENERGY_FOR_SALE, Math.max(4, energy / 8));
    }

    /** A map of this land as a blind plan sees it, without its hidden tiles. */
    TileMap inView(TileMap map) {
        return map.edit(draft -> features.forEach((at, feature) -> {
            if (feature.hidden()) {
                draft.clear(at);
            }
        }));
    }

    private TileMap ground() {
        List<Terrain> byGround =
                Arrays.stream(GroundRole.values()).map(climate::terrain).toList();
        Palette palette = Palette.of(Arrays.stream(grounds)
                .distinct()
                .map(ground -> byGround.get(ground.ordinal()))
                .distinct()
                .toList());
        return TileMap.blank(area.width(), area.height(), settings, palette).edit(draft -> {
            tiles.forEach(tile -> draft.terrain(tile.x(), tile.y(), byGround.get(at(tile).ordinal())));
            draft.start(start);
        });
    }
}
