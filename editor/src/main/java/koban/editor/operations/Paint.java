package koban.editor.operations;

import koban.format.ChestIds;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.Limits;
import koban.map.MapDraft;
import koban.map.Placed;
import koban.map.Terrain;
import koban.map.TileMap;

/** What a drawing tool leaves on a tile. */
public sealed interface Paint {
    /** Takes everything off a tile and leaves path. */
    Paint CLEAR = new Clear();

    void apply(MapDraft draft, int x, int y);

    /** What the history calls it. */
    String name();

    /** The terrain is looked up by name, in the palette of the map that is painted. */
    record Ground(Terrain terrain) implements Paint {
        @Override
        public void apply(MapDraft draft, int x, int y) {
            draft.terrain(x, y, terrain);
        }

        @Override
        public String name() {
            return terrain.name();
        }
    }

    /** A tile's own cost, or {@link TileMap#TERRAIN_COST} to take it away. */
    record Cost(int cost) implements Paint {
        @Override
        public void apply(MapDraft draft, int x, int y) {
            draft.cost(x, y, cost);
        }

        @Override
        public String name() {
            return cost == TileMap.TERRAIN_COST ? "costs" : "cost " + cost;
        }
    }

    record Place(Feature feature, FeatureArt art) implements Paint {
        public Place(Feature feature) {
            this(feature, FeatureArt.BUILT_IN);
        }

        @Override
        public void apply(MapDraft draft, int x, int y) {
            // The brush may hold a chest that was picked up before an item of it was removed, or on another map.
            Feature known = ChestIds.resolved(feature, draft.settings(), (key, complaint) -> {});
            try {
                draft.place(new Placed(new Pos(x, y), known, art));
            } catch (IllegalArgumentException tooMany) {
                throw new EditRefused(
                        feature instanceof Feature.Mound
                                ? "A map holds at most %d mounds.".formatted(Limits.MOUNDS.max())
                                : "A map holds at most %,d features.".formatted(Limits.FEATURES.max()));
            }
        }

        @Override
        public String name() {
            return feature.type();
        }
    }

    record Start() implements Paint {
        @Override
        public void apply(MapDraft draft, int x, int y) {
            draft.start(new Pos(x, y));
        }

        @Override
        public String name() {
            return "start";
        }
    }

    record NoFeature() implements Paint {
        @Override
        public void apply(MapDraft draft, int x, int y) {
            draft.clear(new Pos(x, y));
        }

        @Override
        public String name() {
            return "features";
        }
    }

    record Clear() implements Paint {
        @Override
        public void apply(MapDraft draft, int x, int y) {
            draft.terrain(x, y, Terrain.PATH).cost(x, y, TileMap.TERRAIN_COST).clear(new Pos(x, y));
        }

        @Override
        public String name() {
            return "tiles";
        }
    }
}
