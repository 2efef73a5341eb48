package koban.live.clues;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import koban.live.ground.Walks;
import koban.map.Pos;
import koban.map.TileMap;
import koban.rules.Dice;

/** Lists what can truly be said of a tile, from the vague to the exact. */
final class TrueClues {
    private static final int LANDMARKS_PER_TILE = 3;

    /** A landmark farther off than this is no better a guide than the start or a corner. */
    private static final int LANDMARK_REACH = 12;

    private static final List<Integer> SLACKS = List.of(0, 1, 3, 6, 12, 24, 48);
    private static final List<Integer> RADII = List.of(1, 2, 3, 4, 6, 9, 14, 20, 30, 45);

    private final TileMap map;
    private final List<Anchor> landmarks;

    TrueClues(TileMap map) {
        this.map = map;
        this.landmarks = Anchor.landmarks(map);
    }

    List<Clue> about(Pos tile, Dice dice) {
        List<Clue> clues = new ArrayList<>();
        List<Clue.Region> regions = regions(tile);
        clues.addAll(regions);
        for (String material : Materials.near(map, tile)) {
            clues.add(new Clue.Material(material, null));
            regions.forEach(region -> clues.add(new Clue.Material(material, region)));
        }
        addEdges(tile, clues);
        List<Anchor> anchors = anchors(tile);
        anchors.forEach(anchor -> addDistances(tile, anchor, dice, clues));
        for (int radius : RADII) {
            clues.add(new Clue.Spot(anchors.get(0), somewhereWithin(radius, tile, dice), radius));
        }
        return clues;
    }

    Clue exact(Pos tile) {
        return new Clue.Spot(anchors(tile).get(0), tile, 0);
    }

    private List<Clue.Region> regions(Pos tile) {
        List<Clue.Region> regions = new ArrayList<>();
        for (Compass side : Compass.values()) {
            regions.add(new Clue.Region(side, false));
            regions.add(new Clue.Region(side, true));
        }
        regions.removeIf(region -> !region.fits(map, tile));
        return regions;
    }

    private void addEdges(Pos tile, List<Clue> clues) {
        for (Compass side : List.of(Compass.NORTH, Compass.EAST, Compass.SOUTH, Compass.WEST)) {
            int distance = Clue.Edge.distance(map, tile, side);
            if (distance <= LANDMARK_REACH / 2) {
                clues.add(new Clue.Edge(side, distance + 1));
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

    private static void addDistances(Pos tile, Anchor anchor, Dice dice, List<Clue> clues) {
        if (tile.equals(anchor.at())) {
            return;
        }
        double distance = Math.sqrt(Walks.squaredDistance(tile, anchor.at()));
        int floor = (int) distance;
        Compass point = Compass.between(anchor.at(), tile);
        clues.add(new Clue.Bearing(anchor, point, null));
        for (int slack : SLACKS) {
            if (slack > 3 + distance / 2) {
                return;
            }
            int range = (int) Math.ceil(distance) + slack;
            clues.add(new Clue.Bearing(anchor, point, range));
            clues.add(new Clue.Ring(anchor, 0, range));
            int least = floor - dice.between(0, slack);
            if (least > 1) {
                clues.add(new Clue.Ring(anchor, least, least + slack + 1));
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
