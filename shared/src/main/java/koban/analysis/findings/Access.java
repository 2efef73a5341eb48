package koban.analysis.findings;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;
import koban.geometry.Pos;
import koban.map.TileMap;

/** The tiles that walls let a player get to, whatever it costs. Nothing lies beyond the treasure, which ends the game. */
final class Access {
    private final TileMap map;
    private final BitSet open = new BitSet();
    private final int[] nearestFirst;
    private final int treasure;
    private int count;

    Access(TileMap map) {
        this.map = map;
        nearestFirst = new int[map.width() * map.height()];
        treasure = map.treasure() == null ? -1 : number(map.treasure());
        add(number(map.start()));
        for (int i = 0; i < count; i++) {
            int tile = nearestFirst[i];
            if (tile != treasure || i == 0) {
                int x = tile % map.width();
                int y = tile / map.width();
                enter(x + 1, y);
                enter(x, y + 1);
                enter(x - 1, y);
                enter(x, y - 1);
            }
        }
    }

    private void enter(int x, int y) {
        int tile = y * map.width() + x;
        if (map.area().contains(x, y) && !open.get(tile) && map.cost(x, y) != TileMap.BLOCKED) {
            add(tile);
        }
    }

    private void add(int tile) {
        open.set(tile);
        nearestFirst[count++] = tile;
    }

    private int number(Pos at) {
        return at.y() * map.width() + at.x();
    }

    boolean reaches(Pos at) {
        return open.get(number(at));
    }

    /** A blocked start cuts everything off, which is one finding and not one for each feature. */
    boolean isCutOff(Pos at) {
        return !reaches(at) && map.cost(map.start()) != TileMap.BLOCKED;
    }

    /** The tiles within reach that could take a feature, nearest the start first. */
    Stream<Pos> freeTiles() {
        return Arrays.stream(nearestFirst, 1, count)
                .mapToObj(tile -> new Pos(tile % map.width(), tile / map.width()))
                .filter(at -> map.feature(at) == null);
    }
}
