package koban.live.clues;

import koban.geometry.Pos;
import koban.live.ground.Anchor;
import koban.live.ground.Compass;
import koban.live.ground.Walks;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** What a clue says of its chest's tile. Distances are as the crow flies. */
sealed interface Fact {
    boolean fits(TileMap map, Pos tile);

    /** Its place in the order in which a hunt tells the kinds of clue, from 0 for the vaguest. */
    int rank();

    /** Wholly in the half of the map on that side, or in the outer third if far; in both ways for a corner. */
    record Region(Compass side, boolean far) implements Fact {
        @Override
        public boolean fits(TileMap map, Pos tile) {
            return fits(side.dx, tile.x(), map.width()) && fits(side.dy, tile.y(), map.height());
        }

        private boolean fits(int sign, int place, int size) {
            int fromEdge = sign < 0 ? place + 1 : size - place;
            return sign == 0 || fromEdge * (far ? 3 : 2) <= size;
        }

        @Override
        public int rank() {
            return 0;
        }
    }

    /** Close to a tile or a landmark of a material, and in a region if one is given. */
    record Material(String name, @Nullable Region region) implements Fact {
        @Override
        public boolean fits(TileMap map, Pos tile) {
            return (region == null || region.fits(map, tile))
                    && Materials.near(map, tile).contains(name);
        }

        @Override
        public int rank() {
            return 1;
        }
    }

    /** In the quarter circle that opens from the anchor toward a point, and within a range if one is given. */
    record Bearing(Anchor anchor, Compass point, @Nullable Integer range) implements Fact {
        @Override
        public boolean fits(TileMap map, Pos tile) {
            int dx = tile.x() - anchor.at().x();
            int dy = tile.y() - anchor.at().y();
            int along = dx * point.dx + dy * point.dy;
            int across = Math.abs(dx * point.dy - dy * point.dx);
            return along > across && (range == null || Walks.within(tile, anchor.at(), range));
        }

        @Override
        public int rank() {
            return 2;
        }
    }

    /** In one of the outermost rows or columns. */
    record Edge(Compass side, int range) implements Fact {
        static int distance(TileMap map, Pos tile, Compass side) {
            int place = side.dx == 0 ? tile.y() : tile.x();
            int size = side.dx == 0 ? map.height() : map.width();
            return side.dx + side.dy < 0 ? place + 1 : size - place;
        }

        @Override
        public boolean fits(TileMap map, Pos tile) {
            return distance(map, tile, side) <= range;
        }

        @Override
        public int rank() {
            return 2;
        }
    }

    /** From {@code least} to {@code most} tiles away from the anchor. */
    record Ring(Anchor anchor, int least, int most) implements Fact {
        @Override
        public boolean fits(TileMap map, Pos tile) {
            int squared = Walks.squaredDistance(tile, anchor.at());
            return squared >= least * least && squared <= most * most;
        }

        @Override
        public int rank() {
            return 3;
        }
    }

    /** Within a radius of a centre, to which the clue gives the paces from the anchor. */
    record Spot(Anchor anchor, Pos centre, int radius) implements Fact {
        @Override
        public boolean fits(TileMap map, Pos tile) {
            return Walks.within(tile, centre, radius);
        }

        @Override
        public int rank() {
            return 4;
        }
    }
}
