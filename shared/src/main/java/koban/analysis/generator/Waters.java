package koban.analysis.generator;

import java.util.List;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.rules.dice.Dice;

/** Rivers that cut the map across, the lakes or the sea that they run into, and their banks. */
final class Waters {
    private static final int TILES_BETWEEN_RIVERS = 26;
    private static final int ROOM_FOR_A_LAKE = 150;

    private final Landscape land;
    private final Dice dice;
    private final boolean wide;
    private final boolean reversed;

    /** Along the map's longer side, and along its shorter one, which is the way that rivers flow. */
    private final int breadth;

    private final int length;

    private Waters(Landscape land) {
        this.land = land;
        dice = land.dice;
        wide = land.area.width() >= land.area.height();
        reversed = dice.chance(35);
        breadth = Math.max(land.area.width(), land.area.height());
        length = Math.min(land.area.width(), land.area.height());
    }

    static void paint(Landscape land) {
        Waters waters = new Waters(land);
        boolean roomy = land.tiles.size() >= ROOM_FOR_A_LAKE;
        boolean coast = waters.length >= 12 && land.dice.chance(35);
        int rivers = Math.max(1, waters.breadth / (TILES_BETWEEN_RIVERS + waters.length / 4));
        for (int river = 0; river < rivers; river++) {
            waters.river((double) river * waters.breadth / rivers, (double) waters.breadth / rivers);
        }
        if (coast) {
            waters.sea();
        }
        int lakes = roomy ? land.onePer(700) - (coast || land.dice.chance(25) ? 1 : 0) : 0;
        land.scatter(lakes, 14, tile -> land.stepsFromEdge(tile) >= 2).forEach(waters::lake);
        waters.banks();
        Regions.tidy(land);
    }

    /** Shallows far from the bridges, for those who would rather wade than walk round. */
    static void addFords(Landscape land) {
        for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
            for (Pos tile : land.shuffled(tile -> land.at(tile) == GroundRole.RIVER && land.stepsFromEdge(tile) > 0)) {
                Pos far = land.at(tile.step(way)) == GroundRole.RIVER ? tile.step(way) : tile;
                if (land.at(tile.plus(-way.dx(), -way.dy())).isField()
                        && land.at(far.step(way)).isField()
                        && land.around(tile, Math.min(10, 3 + land.onePer(300))).stream()
                                .map(land::at)
                                .noneMatch(ground -> ground == GroundRole.BRIDGE || ground == GroundRole.FORD)) {
                    land.set(tile, GroundRole.FORD);
                    land.set(far, GroundRole.FORD);
                }
            }
        }
    }

    /** One river that winds through a strip of the map, and widens on its way. */
    private void river(double stripStart, double stripWidth) {
        Noise bends = new Noise(dice.nextLong(), 3.5);
        Noise sweeps = new Noise(dice.nextLong(), 6 + length / 6.0);
        double slant = (dice.fraction() - 0.5) * Math.min(stripWidth * 0.6, length);
        double middle = stripStart + stripWidth * (0.4 + 0.2 * dice.fraction());
        int widensAt = length < 12 ? length : length * dice.between(30, 80) / 100;
        int before = -1;
        for (int down = 0; down < length; down++) {
            double wander = (bends.along(down) - 0.5) * 3.5 + (sweeps.along(down) - 0.5) * stripWidth * 0.4;
            int across =
                    (int) Math.max(2, Math.min(breadth - 3, middle + wander + slant * (down - length / 2.0) / length));
            int from = before < 0 ? across : before;
            int last = Math.max(Math.max(from, across), down >= widensAt ? Math.min(from, across) + 1 : 0);
            for (int at = Math.min(from, across); at <= last; at++) {
                land.set(tile(at, down), GroundRole.RIVER);
            }
            before = across;
        }
    }

    private void sea() {
        Noise bays = new Noise(dice.nextLong(), 4 + length / 8.0);
        for (int across = 0; across < breadth; across++) {
            int depth = (int) (0.6 + bays.along(across) * (2.5 + length / 7.0));
            for (int out = 0; out < depth; out++) {
                land.set(tile(across, length - depth + out), out < 2 ? GroundRole.LAKE : GroundRole.DEEP);
            }
        }
    }

    private void lake(Pos centre) {
        Noise shore = new Noise(dice.nextLong(), 3);
        double radius = 1.5 + dice.fraction() * Math.min(3, length / 12.0);
        for (Pos tile : land.around(centre, (int) (radius * 3))) {
            double dx = (tile.x() - centre.x()) * 0.8;
            double dy = tile.y() - centre.y();
            if (Math.sqrt(dx * dx + dy * dy) < radius * (0.7 + 0.7 * shore.at(tile))
                    && land.at(tile) != GroundRole.DEEP) {
                land.set(tile, GroundRole.LAKE);
            }
        }
    }

    /** Beaches by still water, and here and there a marsh that spreads from a bank. */
    private void banks() {
        Noise damp = new Noise(dice.nextLong(), 4);
        for (Pos tile : land.tiles) {
            if (land.at(tile).isWater()) {
                continue;
            }
            boolean bank = land.beside(tile, GroundRole::isWater) > 0;
            double dampness = damp.at(tile);
            if (dampness > 0.68
                    && land.around(tile, 2).stream()
                            .anyMatch(near -> land.at(near).isWater())) {
                land.set(tile, GroundRole.MARSH);
            } else if (land.beside(tile, ground -> ground == GroundRole.LAKE) > 0 || (bank && dampness < 0.35)) {
                land.set(tile, GroundRole.SHORE);
            } else if (bank && land.at(tile) == GroundRole.HEIGHTS && land.stepsFromEdge(tile) > 1) {
                land.set(tile, GroundRole.OPEN);
            }
        }
    }

    private Pos tile(int across, int down) {
        int along = reversed ? length - 1 - down : down;
        return wide ? new Pos(across, along) : new Pos(along, across);
    }
}
