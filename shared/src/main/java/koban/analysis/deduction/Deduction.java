package koban.analysis.deduction;

import java.util.List;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.TileMap;
import koban.rules.PlayerView;
import koban.rules.chest.Hunt;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/**
 * Where the treasure cannot be, by what one player knows: warmth, tiles visited, walls and features in sight, and the
 * map's pieces. On a map with mounds, that is every tile in sight but the mounds still possible. It takes for granted that the treasure is neither in a wall nor on the start. For one thread at a time.
 */
public final class Deduction {
    private PlayerView view;
    private TileBits possible;
    private int pieces;
    private boolean near;

    /** Reads the whole map, which takes some milliseconds for a million tiles. */
    public Deduction(PlayerView view) {
        this.view = view;
        possible = new TileBits(view.area());
        readAll();
    }

    /** What is known at the start of a map is the same under every seed, so it need not be read again. */
    public Deduction(Deduction atStart, PlayerView sameStart) {
        view = sameStart;
        possible = new TileBits(atStart.possible);
        near = atStart.near;
    }

    /** Catches up with another view of the same map: in microseconds after a step, and afresh after an undo. */
    public void update(PlayerView now) {
        PlayerView before = view;
        view = now;
        if (now.hasMounds() && now.settings().sight() == null) {
            return;
        }
        if (follows(now, before)) {
            if (now.settings().sight() != null) {
                now.seenSince(before).forEach(tile -> readSeen(tile.x(), tile.y()));
            }
            now.visitedSince(before).forEach(this::readVisited);
            readHunt();
        } else {
            possible = new TileBits(now.area());
            pieces = 0;
            near = false;
            readAll();
        }
    }

    /** Leaves only the tiles that have not been in sight. */
    public void keepUnseen() {
        for (int y = 0; y < view.area().height(); y++) {
            for (int x = 0; x < view.area().width(); x++) {
                if (view.isSeen(x, y)) {
                    possible.remove(x, y);
                }
            }
        }
    }

    /** True for a tile off the map. */
    public boolean isRuledOut(int x, int y) {
        if (view.hasMounds() && view.isSeen(x, y)) {
            return !view.isPossibleMound(x, y);
        }
        // An artifact or a rival can show a hidden feature at any time, so that is asked of the view.
        return !view.area().contains(x, y)
                || !possible.contains(x, y)
                || holdsSomethingElse(view.feature(x, y))
                || isSearchedInVain(x, y);
    }

    /** Whether a tile has been anything but cold, or the map is whole. */
    public boolean isNear() {
        return near;
    }

    /** At least as many as the tiles that are not ruled out. */
    public int remaining() {
        return possible.size();
    }

    public int remainingWithin(int x, int y, int steps) {
        return possible.countWithin(x, y, steps);
    }

    public int pieces() {
        return pieces;
    }

    private boolean follows(PlayerView now, PlayerView before) {
        return now.isOfSameGame(before)
                && (pieces == 0 || piecesOf(now) >= pieces)
                && before.visitedSince(now).isEmpty();
    }

    private void readAll() {
        for (int y = 0; y < view.area().height(); y++) {
            for (int x = 0; x < view.area().width(); x++) {
                if (view.groundCost(x, y) == TileMap.BLOCKED) {
                    possible.remove(x, y);
                } else if (view.isVisited(x, y)) {
                    readVisited(new Pos(x, y));
                }
            }
        }
        for (Placed placed : view.featuresIn(view.area())) {
            readSeen(placed.at().x(), placed.at().y());
        }
        readHunt();
    }

    private void readSeen(int x, int y) {
        if (view.cost(x, y) == TileMap.BLOCKED || holdsSomethingElse(view.feature(x, y))) {
            possible.remove(x, y);
        }
    }

    private void readVisited(Pos tile) {
        if (isSearchedInVain(tile.x(), tile.y())) {
            possible.remove(tile.x(), tile.y());
        }
        Warmth warmth = view.warmth(tile.x(), tile.y());
        if (warmth == null) {
            return;
        }
        List<Integer> distances = view.settings().warmth();
        if (warmth != Warmth.HOT) {
            possible.removeWithin(tile, distances.get(warmth.ordinal() - 1));
        }
        if (warmth != Warmth.COLD) {
            possible.keepWithin(tile, distances.get(warmth.ordinal()));
            near = true;
        }
    }

    private boolean isSearchedInVain(int x, int y) {
        return view.isSearched(x, y) && !(view.feature(x, y) instanceof Feature.Treasure);
    }

    private void readHunt() {
        Hunt hunt = view.hunt();
        if (hunt != null && hunt.region() != null && hunt.collected() > pieces) {
            pieces = hunt.collected();
            possible.keep(hunt.region());
            near |= hunt.isComplete();
        }
    }

    private static int piecesOf(PlayerView view) {
        Hunt hunt = view.hunt();
        return hunt == null ? 0 : hunt.collected();
    }

    private static boolean holdsSomethingElse(@Nullable Feature feature) {
        return feature != null && !(feature instanceof Feature.Treasure);
    }
}
