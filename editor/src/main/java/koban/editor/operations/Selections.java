package koban.editor.operations;

import java.util.List;
import java.util.function.UnaryOperator;
import koban.editor.document.EditState;
import koban.editor.document.Region;
import koban.fields.Range;
import koban.fields.Relocation;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;

/** Moves, turns and fills the selected tiles. Terrain, costs, features and the start travel together. */
public final class Selections {
    private Selections() {}

    public static TileMap filled(TileMap map, Region tiles, Paint paint) {
        return map.edit(draft -> tiles.forEach((x, y) -> paint.apply(draft, x, y)));
    }

    /** Turns the selection about its middle, shifting it where it would leave the map. */
    public static EditState turned(EditState state, Reorientation turn) {
        Area bounds = state.selection().bounds();
        if (bounds.equals(state.map().area()) && state.selection().isRectangle()) {
            TileMap whole = turnedMap(state.map(), turn);
            return new EditState(whole, Region.of(whole.area()), null);
        }
        Lifted lifted = new Lifted(state);
        Block block = lifted.block.turned(turn);
        int width = block.tiles().width();
        int height = block.tiles().height();
        if (width > state.map().width() || height > state.map().height()) {
            throw new EditRefused("Rotated, the selection would not fit on the map.");
        }
        Pos corner = new Pos(bounds.x() + (bounds.width() - width) / 2, bounds.y() + (bounds.height() - height) / 2);
        return lifted.lay(block, corner, tile -> turn.apply(tile, bounds.width(), bounds.height()));
    }

    /** The whole map flipped or rotated, the live hunt's bounds included. */
    private static TileMap turnedMap(TileMap map, Reorientation turn) {
        Relocation move = turn.of(map.area());
        return Block.copy(map, Region.of(map.area()))
                .turned(turn)
                .tiles()
                .edit(draft -> draft.start(move.of(map.start())))
                .withSettings(unused -> Settings.FIELDS.moved(map.settings(), move));
    }

    /** A selection picked up from its map, which closes behind it with the ground that lay around it. */
    public static final class Lifted {
        private final EditState before;
        private final Area bounds;
        private final Block block;
        private final TileMap rest;
        /** Features anywhere on the map that point at a tile, which may move without them, or they without it. */
        private final List<Placed> pointers;

        public Lifted(EditState state) {
            before = state;
            bounds = state.selection().bounds();
            block = Block.copy(state.map(), state.selection());
            pointers = state.map().features().stream()
                    .filter(Placed::holdsPosition)
                    .toList();
            TileMap cleared = filled(state.map(), state.selection(), Paint.CLEAR);
            rest = filled(cleared, state.selection(), new Paint.Ground(groundAround(state.map(), state.selection())));
        }

        /** Lays it down again this far away, or as far as the map's edge allows. */
        public EditState moved(int dx, int dy) {
            return lay(block, new Pos(bounds.x() + dx, bounds.y() + dy), UnaryOperator.identity());
        }

        private EditState lay(Block laid, Pos wanted, UnaryOperator<Pos> inBlock) {
            Pos corner = new Pos(
                    new Range(0, rest.width() - laid.tiles().width()).clamp(wanted.x()),
                    new Range(0, rest.height() - laid.tiles().height()).clamp(wanted.y()));
            UnaryOperator<Pos> carry = tile -> before.selection().contains(tile)
                    ? inBlock.apply(tile.plus(-bounds.x(), -bounds.y())).plus(corner.x(), corner.y())
                    : tile;
            Pos chosen = before.chosen();
            Region covered = laid.shape().moved(corner.x(), corner.y());
            Relocation move = new Relocation(rest.area(), carry, Pos.ORIGIN);
            return new EditState(
                    laid.layOn(rest, corner).edit(draft -> {
                        draft.start(carry.apply(rest.start()));
                        pointers.stream()
                                .filter(placed ->
                                        before.selection().contains(placed.at()) || !covered.contains(placed.at()))
                                .map(placed -> placed.moved(move))
                                .forEach(draft::place);
                    }),
                    covered,
                    chosen == null ? null : carry.apply(chosen));
        }
    }

    /** The commonest open terrain next to a region. */
    private static Terrain groundAround(TileMap map, Region region) {
        int[] counts = new int[map.palette().all().size()];
        Region.TileVisitor count = (x, y) -> {
            if (!region.contains(x, y) && map.cost(x, y) != TileMap.BLOCKED) {
                counts[map.terrainIndex(x, y)]++;
            }
        };
        region.forEach((x, y) -> {
            count.visit(x - 1, y);
            count.visit(x + 1, y);
            count.visit(x, y - 1);
            count.visit(x, y + 1);
        });
        int commonest = 0;
        for (int i = 1; i < counts.length; i++) {
            commonest = counts[i] > counts[commonest] ? i : commonest;
        }
        return map.palette().all().get(commonest);
    }
}
