package koban.map;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** Changes to a map's tiles, gathered cheaply and then turned into a new map. For one thread at a time. */
public final class MapDraft {
    private TileMap base;
    private Cells cells;
    private FeatureCells features;
    private int featureCount;
    private Pos start;
    private @Nullable Pos treasure;
    private final NavigableSet<Pos> mounds;

    // A fill paints a million tiles with one terrain, so its index is looked up once.
    private Terrain lastTerrain = Terrain.PATH;
    private int lastIndex;

    MapDraft(TileMap base) {
        this.base = base;
        this.cells = base.cells.fork();
        this.features = base.featureCells.fork();
        this.featureCount = base.featureCount;
        this.start = base.start();
        this.treasure = base.treasure();
        this.mounds = new TreeSet<>(base.mounds());
    }

    public Settings settings() {
        return base.settings();
    }

    /** Gives a tile the palette's terrain of this name, and leaves its own cost. */
    @SuppressWarnings("ReferenceEquality")
    public MapDraft terrain(int x, int y, Terrain terrain) {
        if (terrain != lastTerrain) {
            lastIndex = base.palette().indexOf(terrain);
            lastTerrain = terrain;
        }
        requireOnMap(x, y);
        return cell(x, y, (cells.get(x, y) & ~TileMap.TERRAIN_MASK) | lastIndex);
    }

    /** Gives a tile its own cost, or takes it away with {@link TileMap#TERRAIN_COST}. */
    public MapDraft cost(int x, int y, int cost) {
        if (cost != TileMap.TERRAIN_COST) {
            Limits.COST.require("a cost", cost);
        }
        requireOnMap(x, y);
        return cell(x, y, (cells.get(x, y) & TileMap.TERRAIN_MASK) | cost << TileMap.COST_SHIFT);
    }

    /**
     * Puts a feature in place of whatever the tile held. A map has one treasure or some mounds, so the treasure takes
     * the place of either, and a mound that of the treasure.
     */
    public MapDraft place(Pos at, Feature feature) {
        if (feature instanceof Feature.Chest) {
            Roster.requireKnown(feature, settings());
        } else if (feature instanceof Feature.Portal portal) {
            requireOnMap(portal.to().x(), portal.to().y());
        } else if (feature instanceof Feature.Mound && !mounds.contains(at)) {
            Limits.MOUNDS.require("the number of mounds", mounds.size() + 1);
        } else if (feature instanceof Feature.Treasure) {
            List.copyOf(mounds).forEach(this::clear);
        }
        if ((feature instanceof Feature.Treasure || feature instanceof Feature.Mound) && treasure != null) {
            clear(treasure);
        }
        clear(at);
        Limits.FEATURES.require("the number of features", featureCount + 1);
        features.set(base.featureCells, at.x(), at.y(), feature);
        featureCount++;
        if (feature instanceof Feature.Treasure) {
            treasure = at;
        } else if (feature instanceof Feature.Mound) {
            mounds.add(at);
        }
        return this;
    }

    /** As {@link #place(Pos, Feature)}, with its picture. */
    public MapDraft place(Placed placed) {
        place(placed.at(), placed.feature());
        features.setArt(base.featureCells, placed.at(), placed.art());
        return this;
    }

    /** Removes the tile's feature, if it has one. */
    public MapDraft clear(Pos at) {
        requireOnMap(at.x(), at.y());
        if (features.get(at.x(), at.y()) != null) {
            features.set(base.featureCells, at.x(), at.y(), null);
            features.setArt(base.featureCells, at, FeatureArt.BUILT_IN);
            featureCount--;
            mounds.remove(at);
            if (at.equals(treasure)) {
                treasure = null;
            }
        }
        return this;
    }

    public MapDraft start(Pos at) {
        requireOnMap(at.x(), at.y());
        start = at;
        return this;
    }

    /** The map so far. The draft can be changed further without touching it. */
    public TileMap snapshot() {
        base = new TileMap(
                base.area(),
                base.settings(),
                base.palette(),
                start,
                cells,
                features,
                featureCount,
                treasure,
                List.copyOf(mounds),
                base.folder());
        cells = cells.fork();
        features = features.fork();
        return base;
    }

    MapDraft cell(int x, int y, int value) {
        cells.set(base.cells, x, y, value);
        return this;
    }

    private void requireOnMap(int x, int y) {
        if (!base.area().contains(x, y)) {
            throw new IllegalArgumentException(new Pos(x, y) + " is off the map");
        }
    }
}
