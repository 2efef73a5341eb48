package koban.live.clues;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import koban.geometry.Pos;
import koban.live.ground.Anchor;
import koban.live.ground.Compass;
import koban.live.ground.Walks;
import koban.map.TileMap;
import koban.rules.dice.Dice;

/** Lists what can truly be said of a tile, from the vague to the exact. */
final class Facts {
    private static final int LANDMARKS_PER_TILE = 3;

    /** A landmark farther off than this is no better a guide than the start or a corner. */
    private static final int LANDMARK_REACH = 12;

    private static final List<Integer> SLACKS = List.of(0, 1, 3, 6, 12, 24, 48);
    private static final List<Integer> RADII = List.of(1, 2, 3, 4, 6, 9, 14, 20, 30, 45);

    private final TileMap map;
    private final List<Anchor> landmarks;

    Facts(TileMap map) {
        this.map = map;
        this.landmarks = Anchor.landmarks(map);
    }

    List<Fact> about(Pos tile, Dice dice) {
        List<Fact> facts = new ArrayList<>();
        List<Fact.Region> regions = regions(tile);
        facts.addAll(regions);
        for (String material : Materials.near(map, tile)) {
            facts.add(new Fact.Material(material, null));
            regions.forEach(region -> facts.add(new Fact.Material(material, region)));
        }
        addEdges(tile, facts);
        List<Anchor> anchors = anchors(tile);
        anchors.forEach(anchor -> addDistances(tile, anchor, dice, facts));
        for (int radius : RADII) {
            facts.add(new Fact.Spot(anchors.get(0), somewhereWithin(radius, tile, dice), radius));
        }
        return facts;
    }

    Fact exact(Pos tile) {
        return new Fact.Spot(anchors(tile).get(0), tile, 0);
    }

    private List<Fact.Region> regions(Pos tile) {
        List<Fact.Region> regions = new ArrayList<>();
        for (Compass side : Compass.values()) {
            regions.add(new Fact.Region(side, false));
            regions.add(new Fact.Region(side, true));
        }
        regions.removeIf(region -> !region.fits(map, tile));
        return regions;
    }

    private void addEdges(Pos tile, List<Fact> facts) {
        for (Compass side : List.of(Compass.NORTH, Compass.EAST, Compass.SOUTH, Compass.WEST)) {
            int distance = Fact.Edge.distance(map, tile, side);
            if (distance <= LANDMARK_REACH / 2) {
                facts.add(new Fact.Edge(side, distance + 1));
            }
        }
    }

    /** Nearest first. */
    private List<Anchor> anchors(Pos tile) {
        Comparator<Anchor> nearest = Comparator.comparingInt(anchor -> Walks.squaredDistance(anchor.at(), tile));
        List<Anchor> anchors = new ArrayList<>(
                landmarks.stream().sorted(nearest).limit(LANDMARKS_PER_TILE).toList());
        if (anchors.size() < 2 || !Walks.within(anchors.get(0).at(), tile, LANDMARK_REACH)) {
            Anchor.startAndCorners(map).stream().sorted(nearest).limit(2).forEach(anchors::add);
            anchors.sort(nearest);
        }
        return anchors;
    }

    private static void addDistances(Pos tile, Anchor anchor, Dice dice, List<Fact> facts) {
        if (tile.equals(anchor.at())) {
            return;
        }
        double distance = Math.sqrt(Walks.squaredDistance(tile, anchor.at()));
        int floor = (int) distance;
        Compass point = Compass.between(anchor.at(), tile);
        facts.add(new Fact.Bearing(anchor, point, null));
        for (int slack : SLACKS) {
            if (slack > 3 + distance / 2) {
                return;
            }
            int range = (int) Math.ceil(distance) + slack;
            facts.add(new Fact.Bearing(anchor, point, range));
            facts.add(new Fact.Ring(anchor, 0, range));
            int least = floor - dice.between(0, slack);
            if (least > 1) {
                facts.add(new Fact.Ring(anchor, least, least + slack + 1));
            }
        }
    }

    /** A circle always centred on its chest would give the tile away. */
    private Pos somewhereWithin(int radius, Pos tile, Dice dice) {
        while (true) {
            Pos centre = tile.plus(dice.between(-radius, radius), dice.between(-radius, radius));
            if (map.area().contains(centre) && Walks.within(centre, tile, radius)) {
                return centre;
            }
        }
    }
}
