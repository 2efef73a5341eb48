package koban.analysis.findings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.Placed;
import koban.map.TileMap;

/**
 * The tiles that walls, gates and portals let a player get to, whatever it costs. Nothing lies beyond a fixed treasure,
 * which ends the game.
 */
final class Access {
    /** The start, and where the portals within reach lead. */
    final List<Pos> arrivals = new ArrayList<>();

    /** The gates within reach whose keys are not. */
    final List<Placed> shutGates = new ArrayList<>();

    private final TileMap map;
    private final BitSet entered = new BitSet();
    private final BitSet stoodOn = new BitSet();
    private final Set<KeyColor> keys = EnumSet.noneOf(KeyColor.class);
    private final int[] nearestFirst;
    private int count;

    Access(TileMap map) {
        this.map = map;
        nearestFirst = new int[map.width() * map.height()];
        arrive(map.start());
        for (int i = 0; i < count; i++) {
            int x = nearestFirst[i] % map.width();
            int y = nearestFirst[i] / map.width();
            enter(x + 1, y);
            enter(x, y + 1);
            enter(x - 1, y);
            enter(x, y - 1);
        }
    }

    private void enter(int x, int y) {
        int tile = y * map.width() + x;
        if (map.cost(x, y) == TileMap.BLOCKED || entered.get(tile)) {
            return;
        }
        entered.set(tile);
        Feature feature = map.feature(x, y);
        if (feature instanceof Feature.Portal portal) {
            arrive(portal.to());
        } else if (feature instanceof Feature.Gate gate && !keys.contains(gate.color())) {
            shutGates.add(new Placed(new Pos(x, y), gate));
        } else if (!(feature instanceof Feature.Treasure)) {
            stand(tile);
        }
        if (feature instanceof Feature.Key key && keys.add(key.color())) {
            Feature opened = new Feature.Gate(key.color());
            shutGates.stream().filter(gate -> gate.feature().equals(opened)).forEach(gate -> stand(number(gate.at())));
            shutGates.removeIf(gate -> gate.feature().equals(opened));
        }
    }

    private void arrive(Pos at) {
        arrivals.add(at);
        stand(number(at));
    }

    private void stand(int tile) {
        if (!stoodOn.get(tile)) {
            stoodOn.set(tile);
            nearestFirst[count++] = tile;
        }
    }

    private int number(Pos at) {
        return at.y() * map.width() + at.x();
    }

    /** A gate is reached even while it is shut. */
    boolean reaches(Pos at) {
        return entered.get(number(at)) || at.equals(map.start());
    }

    /** Whether a way that steps onto a tile could go on from it, walls aside. */
    boolean leadsOn(Pos at) {
        Feature feature = map.feature(at);
        return !(feature instanceof Feature.Treasure
                || feature instanceof Feature.Portal
                || (feature instanceof Feature.Gate gate && !keys.contains(gate.color())));
    }

    /** A blocked start cuts everything off, which is one finding and not one for each feature. */
    boolean isCutOff(Pos at) {
        return !reaches(at) && map.cost(map.start()) != TileMap.BLOCKED;
    }

    /** The tiles within reach that could take a feature, nearest the start first. */
    Stream<Pos> freeTiles() {
        return Arrays.stream(nearestFirst, 1, count)
                .filter(entered::get)
                .mapToObj(tile -> new Pos(tile % map.width(), tile / map.width()))
                .filter(at -> map.feature(at) == null);
    }
}
