package koban.format.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import koban.format.text.Words;
import koban.geometry.Area;
import koban.map.Feature;
import koban.map.Limits;
import koban.map.Look;
import koban.map.Palette;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** What each tile's properties make of a cell. A terrain that they name and Koban lacks is added. */
final class TileMeanings {
    /**
     * What a tile does to the cell that it is painted on.
     *
     * @param terrain null to leave what lies beneath
     * @param cost the cell's own cost, or {@link TileMap#TERRAIN_COST}
     * @param insists whether its terrain is a marked wall or the designer's choice, which a tile's property {@code terrain} does not replace
     * @param opens whether a wall beneath it becomes path, as under a door
     * @param spills whether it is larger than its cell, and walls in the cells that its collision shapes cover
     */
    record Meaning(
            @Nullable Terrain terrain,
            int cost,
            boolean insists,
            boolean opens,
            boolean spills,
            @Nullable Feature feature,
            boolean start) {
        static final Meaning NONE = new Meaning(null, TileMap.TERRAIN_COST, false, false, false, null, false);

        Meaning opening() {
            return new Meaning(terrain, cost, insists, true, spills, feature, start);
        }

        Meaning on(Terrain chosen) {
            return new Meaning(
                    chosen,
                    terrain == null ? cost : TileMap.TERRAIN_COST,
                    true,
                    opens && !chosen.blocked(),
                    false,
                    feature,
                    start);
        }
    }

    private static final int FIRST_SPARE_SYMBOL = 'a';

    private final Map<String, Terrain> terrains = new HashMap<>();
    private final Set<Integer> symbols = new HashSet<>();
    private final Map<Integer, Meaning> byGid = new HashMap<>();
    private final TileMap blank;
    private final boolean hasFeatures;
    private int spareSymbol = FIRST_SPARE_SYMBOL;

    TileMeanings(TileMap blank, Map<Integer, TiledTile> used, TiledTile.CellSize cell, Notes notes) {
        blank.palette().all().forEach(this::remember);
        used.forEach((gid, tile) -> {
            Properties properties = new Properties(tile.properties(), "a tile", tile.where(), notes);
            Meaning meaning = meaning(tile, properties, blank.area(), cell);
            byGid.put(gid, meaning);
            if (meaning.equals(Meaning.NONE)) {
                properties.noteIdleClass(tile.type());
            }
            properties.noteUnread();
        });
        this.hasFeatures = byGid.values().stream().anyMatch(each -> each.feature() != null || each.start());
        this.blank = TileMap.blank(blank.width(), blank.height(), blank.settings(), Palette.of(terrains.values()));
    }

    /** A map of path with every terrain that a tile can give. */
    TileMap blank() {
        return blank;
    }

    /** Whether any tile is a feature or the start. */
    boolean hasFeatures() {
        return hasFeatures;
    }

    Meaning of(int gid) {
        return byGid.getOrDefault(gid, Meaning.NONE);
    }

    private Meaning meaning(TiledTile tile, Properties properties, Area map, TiledTile.CellSize cell) {
        int cost = properties.whole("cost", Limits.COST);
        Feature feature = FeatureProperties.read(tile.type(), "", properties, map);
        boolean start = tile.type().equalsIgnoreCase(FeatureProperties.START);
        Blocking blocking = Blocking.of(properties, tile.type());
        // A chest is solid in most games, but here it is opened by stepping on it.
        boolean isGround = (feature == null && !start) || feature instanceof Feature.Landmark;
        boolean shaped =
                isGround && blocking != Blocking.OPENING && !tile.shapes().isEmpty();
        boolean large = !tile.fit().fillsCell() && (tile.width() > cell.width() || tile.height() > cell.height());
        boolean walled = (isGround && blocking == Blocking.WALL) || (shaped && !large && coversItsMiddle(tile));
        Terrain terrain = terrain(properties.text("terrain", ""), cost, walled);
        boolean marked = walled && (terrain == null || !terrain.blocked());
        terrain = marked ? Terrain.WALL : terrain;
        boolean costIsTerrains = terrain != null && (terrain.blocked() || terrain.cost() == cost);
        return new Meaning(
                terrain,
                costIsTerrains ? TileMap.TERRAIN_COST : cost,
                marked,
                blocking == Blocking.OPENING,
                shaped && large,
                feature,
                start);
    }

    private static boolean coversItsMiddle(TiledTile tile) {
        Affine asOneCell = new TiledTile.CellSize(tile.width(), tile.height()).toTiles();
        List<Area> covered = new ArrayList<>();
        tile.shapes().forEach(shape -> shape.then(asOneCell).rows(new Area(0, 0, 1, 1), covered::add));
        return !covered.isEmpty();
    }

    private @Nullable Terrain terrain(String name, int cost, boolean blocked) {
        Terrain known = terrains.get(name);
        for (Look builtIn : Look.values()) {
            known = known == null && Words.folded(name.strip()).equals(builtIn.id())
                    ? terrains.get(builtIn.id())
                    : known;
        }
        if (known != null || name.isBlank() || terrains.size() == Limits.TERRAINS.max()) {
            return known;
        }
        Look look = blocked ? Look.WALL : Look.PATH;
        return remember(new Terrain(name, symbolFor(name), Math.max(1, cost), blocked, look, null, ""));
    }

    private int symbolFor(String name) {
        int initial = name.codePointAt(0);
        if (isFree(initial)) {
            return initial;
        }
        while (!isFree(spareSymbol)) {
            spareSymbol++;
        }
        return spareSymbol;
    }

    private boolean isFree(int symbol) {
        return Character.isLetter(symbol) && !symbols.contains(symbol);
    }

    private Terrain remember(Terrain terrain) {
        terrains.put(terrain.name(), terrain);
        symbols.add(terrain.symbol());
        return terrain;
    }
}
