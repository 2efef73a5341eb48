package koban.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import koban.fields.Field;
import koban.fields.Relocation;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/**
 * A whole map, as an immutable value. A changed copy shares every chunk that it did not touch, so an edit, an undo
 * step and a snapshot for a worker are cheap at any size.
 *
 * <p>Methods that take a tile expect it to be on the map, unless they say otherwise.
 */
public final class TileMap {
    /** The cost of a tile that cannot be entered. */
    public static final int BLOCKED = -1;

    /** The own cost of a tile that takes its terrain's. */
    public static final int TERRAIN_COST = 0;

    // A cell holds the terrain's index in its low half and the tile's own cost in its high half.
    static final int TERRAIN_MASK = 0xffff;
    static final int COST_SHIFT = 16;

    private final Area area;
    private final Settings settings;
    private final Palette palette;
    private final Pos start;
    private final @Nullable Pos treasure;
    private final List<Pos> mounds;
    private final MapFolder folder;
    private final int[] terrainCosts;
    private volatile @Nullable FeatureCensus census;
    final Cells cells;
    final FeatureCells featureCells;
    final int featureCount;

    private volatile @Nullable Set<String> pictures;

    TileMap(
            Area area,
            Settings settings,
            Palette palette,
            Pos start,
            Cells cells,
            FeatureCells featureCells,
            int featureCount,
            @Nullable Pos treasure,
            List<Pos> mounds,
            MapFolder folder) {
        Area bounds = settings.live().bounds();
        if (bounds != null && !area.intersection(bounds).equals(bounds)) {
            throw new IllegalArgumentException("the live hunt's bounds must lie on the map");
        }
        this.folder = folder;
        this.area = area;
        this.settings = settings;
        this.palette = palette;
        this.start = start;
        this.cells = cells;
        this.featureCells = featureCells;
        this.featureCount = featureCount;
        this.treasure = treasure;
        this.mounds = mounds;
        this.terrainCosts = new int[palette.all().size()];
        for (int i = 0; i < terrainCosts.length; i++) {
            Terrain terrain = palette.all().get(i);
            terrainCosts[i] = terrain.blocked() ? BLOCKED : terrain.cost();
        }
    }

    /** A map of path, with the start at the top left and no features. */
    public static TileMap blank(int width, int height, Settings settings, Palette palette) {
        Limits.SIDE.require("a map's width", width);
        Limits.SIDE.require("a map's height", height);
        return new TileMap(
                new Area(0, 0, width, height),
                settings,
                palette,
                Pos.ORIGIN,
                Cells.zeros(width, height),
                FeatureCells.empty(width, height),
                0,
                null,
                List.of(),
                MapFolder.NOWHERE);
    }

    public int width() {
        return area.width();
    }

    public int height() {
        return area.height();
    }

    public Area area() {
        return area;
    }

    public Settings settings() {
        return settings;
    }

    public Palette palette() {
        return palette;
    }

    /** Where its pictures come from. That is no part of its value: maps that differ only in it are equal. */
    public MapFolder folder() {
        return folder;
    }

    public TileMap in(MapFolder place) {
        return place.equals(folder)
                ? this
                : new TileMap(
                        area, settings, palette, start, cells, featureCells, featureCount, treasure, mounds, place);
    }

    /** The path of every picture that it names, as typed: those of its settings, its terrains, then its features. */
    public Set<String> pictures() {
        Set<String> known = pictures;
        if (known == null) {
            known = MapPictures.of(this);
            pictures = known;
        }
        return known;
    }

    public Pos start() {
        return start;
    }

    /** Null on a map with mounds, where only a game knows. */
    public @Nullable Pos treasure() {
        return treasure;
    }

    /** In reading order. */
    public List<Pos> mounds() {
        return mounds;
    }

    /** Where a game's treasure may lie: the mounds, or the one fixed treasure. */
    public List<Pos> burials() {
        return treasure == null ? mounds : List.of(treasure);
    }

    /** The energy of all hidden penalties. */
    public long reserve() {
        return census().reserve();
    }

    /** Whether a hidden penalty sends the avatar back to the start. */
    public boolean hidesWayBack() {
        return census().hidesWayBack();
    }

    /** The portals that lead onto a blocked tile. A map may have them, as any wall can be painted, but not a game. */
    public List<Placed> blockedPortals() {
        return census().blockedPortals();
    }

    private FeatureCensus census() {
        FeatureCensus known = census;
        if (known == null) {
            known = FeatureCensus.of(this);
            census = known;
        }
        return known;
    }

    /** The place of the tile's terrain in the palette. */
    public int terrainIndex(int x, int y) {
        return cells.get(x, y) & TERRAIN_MASK;
    }

    public Terrain terrain(int x, int y) {
        return palette.all().get(terrainIndex(x, y));
    }

    /** The cost given to this tile alone, or {@link #TERRAIN_COST}. */
    public int ownCost(int x, int y) {
        return cells.get(x, y) >>> COST_SHIFT;
    }

    /** The energy to enter a tile; {@link #BLOCKED} for a blocked tile and for any off the map. */
    public int cost(int x, int y) {
        if (!area.contains(x, y)) {
            return BLOCKED;
        }
        int cell = cells.get(x, y);
        int terrainCost = terrainCosts[cell & TERRAIN_MASK];
        int own = cell >>> COST_SHIFT;
        return own == TERRAIN_COST || terrainCost == BLOCKED ? terrainCost : own;
    }

    public int cost(Pos at) {
        return cost(at.x(), at.y());
    }

    public @Nullable Feature feature(int x, int y) {
        return featureCells.get(x, y);
    }

    public @Nullable Feature feature(Pos at) {
        return feature(at.x(), at.y());
    }

    public FeatureArt art(int x, int y) {
        return featureCells.art(x, y);
    }

    /** Null for a tile that has no feature. */
    public @Nullable Placed placed(Pos at) {
        Feature feature = feature(at);
        return feature == null ? null : new Placed(at, feature, art(at.x(), at.y()));
    }

    /** Every feature, in reading order. This scans the map, so keep the list rather than asking in a loop. */
    public List<Placed> features() {
        return featuresIn(area);
    }

    /** The features of an area, which may reach past the map, in reading order. */
    public List<Placed> featuresIn(Area part) {
        return featureCells.within(area.intersection(part));
    }

    /** The map as the changes leave it. */
    public TileMap edit(Consumer<MapDraft> changes) {
        MapDraft draft = draft();
        changes.accept(draft);
        return draft.snapshot();
    }

    public MapDraft draft() {
        return new MapDraft(this);
    }

    public <T> TileMap with(Field<Settings, T> setting, @Nullable T value) {
        return withSettings(old -> old.with(setting, value));
    }

    public TileMap withSettings(UnaryOperator<Settings> change) {
        Settings changed = change.apply(settings);
        if (Roster.BOTH.stream()
                .anyMatch(roster -> !roster.own(changed)
                        .keySet()
                        .containsAll(roster.own(settings).keySet()))) {
            features().forEach(placed -> Roster.requireKnown(placed.feature(), changed));
        }
        return new TileMap(area, changed, palette, start, cells, featureCells, featureCount, treasure, mounds, folder);
    }

    /** Tiles keep their terrain by name; those whose terrain is gone become path. */
    public TileMap withPalette(Palette changed) {
        int[] newIndex = palette.all().stream()
                .mapToInt(old -> changed.named(old.name()).map(changed::indexOf).orElse(0))
                .toArray();
        Cells renumbered = cells.fork();
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                int cell = cells.get(x, y);
                renumbered.set(cells, x, y, (cell & ~TERRAIN_MASK) | newIndex[cell & TERRAIN_MASK]);
            }
        }
        return new TileMap(
                area, settings, changed, start, renumbered, featureCells, featureCount, treasure, mounds, folder);
    }

    /**
     * Resizes or crops the map to a frame, given in this map's positions, that may reach past it. Features, the start, the backdrop
     * and the live hunt's bounds stay on their tiles. Features outside the frame are dropped, and a start outside it
     * moves to the nearest tile.
     */
    public TileMap reframed(Area frame, Terrain newGround) {
        Relocation move = Relocation.into(frame);
        Backdrop backdrop = settings.backdrop();
        Settings framed = Settings.FIELDS
                .moved(settings, move)
                .with(Settings.BACKDROP, backdrop == null ? null : backdrop.reframed(area, frame));
        MapDraft draft =
                blank(frame.width(), frame.height(), framed, palette).in(folder).draft();
        int ground = palette.indexOf(newGround);
        for (int y = frame.y(); y < frame.bottom(); y++) {
            for (int x = frame.x(); x < frame.right(); x++) {
                draft.cell(x - frame.x(), y - frame.y(), area.contains(x, y) ? cells.get(x, y) : ground);
            }
        }
        for (Placed placed : featuresIn(frame)) {
            draft.place(placed.moved(move));
        }
        return draft.start(move.of(frame.nearestTo(start))).snapshot();
    }

    /**
     * Areas that cover every tile whose terrain, cost or feature differs from the other map's: what a picture of that
     * map must repaint. Quick between a map and its edited copy.
     */
    public List<Area> changesSince(TileMap other) {
        if (!area.equals(other.area) || !palette.equals(other.palette) || !featureCells.sameArts(other.featureCells)) {
            return List.of(area);
        }
        List<Area> changed = new ArrayList<>();
        for (int row = 0; row < Cells.chunksFor(height()); row++) {
            for (int column = 0; column < Cells.chunksFor(width()); column++) {
                if (!cells.sameChunk(other.cells, column, row)
                        || !featureCells.sameChunk(other.featureCells, column, row)) {
                    changed.add(area.intersection(
                            new Area(column * Cells.CHUNK, row * Cells.CHUNK, Cells.CHUNK, Cells.CHUNK)));
                }
            }
        }
        return changed;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TileMap map
                && area.equals(map.area)
                && start.equals(map.start)
                && settings.equals(map.settings)
                && palette.equals(map.palette)
                && cells.equals(map.cells)
                && featureCells.equals(map.featureCells);
    }

    @Override
    public int hashCode() {
        return Objects.hash(area, start, settings, treasure, featureCount);
    }

    @Override
    public String toString() {
        return settings.name() + " (" + width() + "x" + height() + ", " + featureCount + " features)";
    }
}
