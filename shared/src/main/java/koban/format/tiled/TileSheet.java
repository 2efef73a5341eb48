package koban.format.tiled;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.FeatureKind;
import koban.map.Limits;
import koban.map.Placed;
import koban.map.Terrain;
import koban.map.TileMap;

/** The tileset of an exported map: what each tile of its image shows, in reading order. */
public final class TileSheet {
    /** The side of a tile in pixels. */
    public static final int TILE = 32;

    /** So that a designer has the usual costs and every feature to paint with in Tiled. */
    private static final int USUAL_COSTS = 20;

    private static final List<Feature> USUAL_FEATURES =
            Stream.of(FeatureKind.values()).map(FeatureKind::usual).toList();
    private static final int MOST_LOOKS = 512;

    /** One tile. All but the ground are see-through. */
    public sealed interface Tile {}

    public record Ground(Terrain terrain) implements Tile {}

    public record Cost(int cost) implements Tile {}

    public record Start() implements Tile {}

    public record Marker(Feature feature, FeatureArt art) implements Tile {}

    private final List<Tile> tiles = new ArrayList<>();
    private final int[] costGids = new int[Limits.COST.max() + 1];
    private final Map<Marker, Integer> markerGids = new LinkedHashMap<>();
    private final int startGid;
    private final TileMap map;

    TileSheet(TileMap map, List<Placed> features) {
        this.map = map;
        map.palette().all().forEach(terrain -> tiles.add(new Ground(terrain)));
        startGid = add(new Start());
        USUAL_FEATURES.forEach(usual -> addMarker(new Marker(usual, FeatureArt.BUILT_IN)));
        features.forEach(placed -> addMarker(markerOf(placed)));
        boolean[] used = new boolean[costGids.length];
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                used[map.ownCost(x, y)] = true;
            }
        }
        for (int cost = 1; cost < used.length; cost++) {
            costGids[cost] = used[cost] || cost <= USUAL_COSTS ? add(new Cost(cost)) : 0;
        }
    }

    public TileMap map() {
        return map;
    }

    public List<Tile> tiles() {
        return List.copyOf(tiles);
    }

    public int columns() {
        return Math.max(8, (int) Math.sqrt(tiles.size()));
    }

    public int rows() {
        return (tiles.size() + columns() - 1) / columns();
    }

    int startGid() {
        return startGid;
    }

    /** 0, the empty cell, for a tile that takes its terrain's cost. */
    int costGid(int ownCost) {
        return costGids[ownCost];
    }

    /** On a map with very many different features, the later ones get the plain tile of their type. */
    int markerGid(Placed placed) {
        Integer gid = markerGids.get(markerOf(placed));
        return gid != null ? gid : startGid + 1 + placed.feature().kind().ordinal();
    }

    private void addMarker(Marker look) {
        if (!markerGids.containsKey(look) && markerGids.size() < MOST_LOOKS) {
            markerGids.put(look, add(look));
        }
    }

    private int add(Tile tile) {
        tiles.add(tile);
        return tiles.size();
    }

    private static Marker markerOf(Placed placed) {
        return new Marker(lookOf(placed.feature()), placed.art());
    }

    /** The feature without what its picture does not show. */
    private static Feature lookOf(Feature feature) {
        if (feature instanceof Feature.Bonus bonus) {
            return new Feature.Bonus(bonus.energy(), bonus.ryo(), true);
        }
        if (feature instanceof Feature.Penalty penalty) {
            return new Feature.Penalty(penalty.energy(), penalty.ryo(), penalty.toStart(), true);
        }
        return feature instanceof Feature.Sign || feature instanceof Feature.Portal
                ? feature.kind().usual()
                : feature;
    }
}
