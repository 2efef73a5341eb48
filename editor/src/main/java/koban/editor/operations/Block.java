package koban.editor.operations;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import koban.editor.document.Region;
import koban.fields.Relocation;
import koban.format.PictureCopies;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.MapDraft;
import koban.map.MapPictures;
import koban.map.Palette;
import koban.map.Placed;
import koban.map.Roster;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.store.MapFolder;

/**
 * Tiles lifted from a map, with their terrain, costs and features, to be turned and laid down elsewhere.
 *
 * @param shape which of the tiles belong to the block
 * @param costsOnly whether the block is bare numbers, which leave the ground and features under them alone
 */
public record Block(TileMap tiles, Region shape, boolean costsOnly) {
    /** Copies tiles of a map, of which there must be some. */
    public static Block copy(TileMap map, Region region) {
        Area bounds = region.bounds();
        Region shape = region.moved(-bounds.x(), -bounds.y());
        MapDraft draft = blank(bounds.width(), bounds.height(), map);
        Relocation move = Relocation.into(bounds);
        region.forEach((x, y) -> copyTile(map, new Pos(x, y), move, draft));
        return new Block(draft.snapshot(), shape, false);
    }

    public Block turned(Reorientation turn) {
        int width = turn.swapsSides() ? tiles.height() : tiles.width();
        int height = turn.swapsSides() ? tiles.width() : tiles.height();
        MapDraft draft = blank(width, height, tiles);
        BitSet turnedShape = new BitSet();
        Relocation move = turn.of(tiles.area());
        shape.forEach((x, y) -> {
            Pos to = copyTile(tiles, new Pos(x, y), move, draft);
            turnedShape.set(to.y() * width + to.x());
        });
        return new Block(draft.snapshot(), Region.of(new Area(0, 0, width, height), turnedShape), costsOnly);
    }

    /** The block once the pictures that it shows have been copied from one map's folder to another's. */
    public Block carried(MapFolder from, Path directory) throws IOException {
        Set<String> used = new HashSet<>(
                lendTo(TileMap.blank(1, 1, Settings.named(""), Palette.DEFAULT)).pictures());
        tiles.features().stream()
                .map(placed -> placed.art().image())
                .filter(Objects::nonNull)
                .forEach(used::add);
        return used.isEmpty()
                ? this
                : new Block(MapPictures.renamed(tiles, PictureCopies.carry(from, used, directory)), shape, costsOnly);
    }

    /** The map with those terrains, items and guardians of the block that it lacks. */
    public TileMap lendTo(TileMap map) {
        Set<Terrain> used = new HashSet<>();
        shape.forEach((x, y) -> used.add(tiles.terrain(x, y)));
        Palette palette = map.palette();
        for (Terrain terrain : tiles.palette().all()) {
            if (used.contains(terrain) && palette.named(terrain.name()).isEmpty()) {
                palette = palette.with(Terrains.withFreeSymbol(terrain, palette));
            }
        }
        TileMap lent = palette.equals(map.palette()) ? map : map.withPalette(palette);
        for (Placed placed : tiles.features()) {
            lent = Roster.lend(placed.feature(), tiles.settings(), lent);
        }
        return lent;
    }

    /**
     * Lays the block on a map that has been lent what it needs; what overhangs is left out. A treasure or mounds that the map
     * keeps elsewhere stay where they are.
     */
    public TileMap layOn(TileMap map, Pos corner) {
        Region covered = shape.moved(corner.x(), corner.y()).within(map.area());
        Pos treasure = map.treasure();
        boolean keepsTreasure = treasure != null && !covered.contains(treasure);
        boolean keepsMounds = !map.mounds().stream().allMatch(covered::contains);
        Area overlap = map.area().moved(-corner.x(), -corner.y());
        Relocation move = Relocation.into(overlap);
        return map.edit(draft -> covered.forEach((x, y) -> {
            Pos from = new Pos(x - corner.x(), y - corner.y());
            if (costsOnly) {
                layCost(from, map, draft, new Pos(x, y));
                return;
            }
            draft.terrain(x, y, tiles.terrain(from.x(), from.y())).cost(x, y, tiles.ownCost(from.x(), from.y()));
            Feature feature = tiles.feature(from);
            if (feature == null
                    || ((keepsTreasure || keepsMounds) && feature instanceof Feature.Treasure)
                    || (keepsTreasure && feature instanceof Feature.Mound)) {
                draft.clear(new Pos(x, y));
            } else {
                Feature known = Roster.rehomed(feature, tiles.settings(), map.settings());
                new Paint.Place(new Placed(from, known).moved(move).feature(), tiles.art(from.x(), from.y()))
                        .apply(draft, x, y);
            }
        }));
    }

    private void layCost(Pos from, TileMap map, MapDraft draft, Pos to) {
        int cost = tiles.cost(from);
        if (cost == TileMap.BLOCKED) {
            draft.terrain(to.x(), to.y(), Terrain.WALL);
            return;
        }
        draft.cost(to.x(), to.y(), cost);
        if (map.cost(to) == TileMap.BLOCKED) {
            draft.terrain(to.x(), to.y(), Terrain.PATH);
        }
    }

    private static MapDraft blank(int width, int height, TileMap source) {
        Settings settings = Settings.named("Copied tiles")
                .with(Settings.ITEMS, source.settings().items())
                .with(Settings.GUARDIANS, source.settings().guardians());
        return TileMap.blank(width, height, settings, source.palette()).draft();
    }

    /** Gives where the tile went. */
    private static Pos copyTile(TileMap source, Pos from, Relocation move, MapDraft draft) {
        Pos to = move.of(from);
        draft.terrain(to.x(), to.y(), source.terrain(from.x(), from.y()))
                .cost(to.x(), to.y(), source.ownCost(from.x(), from.y()));
        Placed placed = source.placed(from);
        if (placed != null) {
            draft.place(placed.moved(move));
        }
        return to;
    }
}
