package koban.analysis.fair;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import koban.geometry.Area;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/**
 * What a blind plan may count on, in flat arrays with a wall around them.
 *
 * <p>A set of mounds is a {@code long}, and so is a set of <em>burdens</em>: facts that can only hurt, such as a key not
 * held, a bonus spent or a penalty not yet spent. What wins with some mounds and burdens wins with fewer of either.
 */
final class BlindBoard {
    static final int WALL = 0;

    private static final int WARMTHS = Warmth.values().length;

    /**
     * A tile that acts once, while its burdens stand at {@code armed}, and then flips them.
     *
     * @param gain negative for a loss
     */
    record Spot(int tile, long burdens, long armed, int gain, int landing) {
        boolean acts(long held) {
            return (held & burdens) == armed;
        }

        boolean isKey() {
            return gain == 0 && Long.bitCount(burdens) == 1;
        }
    }

    /** A way of getting from one tile to another that is no step: a portal, or being sent back to the start. */
    record Jump(int from, int to) {}

    /** What to add to a tile's number for each of {@link Direction#ALL}. */
    final int[] sides;

    final int[] costs;
    final int[] mounds;
    final List<Spot> spots = new ArrayList<>();
    final List<Jump> jumps = new ArrayList<>();

    /** The burdens of the position that the board was made for. */
    long burdens;

    /** False where it had to take some tiles to be worse than they are, so that finding no plan proves nothing. */
    boolean exact = true;

    private final int stride;
    private final int[] landings;
    private final byte[] gates;
    private final @Nullable Spot[] spotAt;

    /** For each tile, the mounds that would give it each warmth, and last the mound on it. */
    private final long[][] signs;

    BlindBoard(Area area, List<Pos> moundTiles, List<Integer> warmth) {
        stride = area.width() + 1;
        sides = Direction.ALL.stream()
                .mapToInt(side -> side.dy() * stride + side.dx())
                .toArray();
        costs = new int[stride * (area.height() + 2)];
        landings = new int[costs.length];
        Arrays.setAll(landings, tile -> tile);
        gates = new byte[costs.length];
        spotAt = new Spot[costs.length];
        mounds = moundTiles.stream().mapToInt(this::tile).toArray();
        signs = new long[costs.length][];
        long[] last = {};
        long[] next = new long[WARMTHS + 1];
        Warmth[] byDistance = new Warmth[area.width() + area.height() + 3];
        Arrays.setAll(byDistance, steps -> warmth.isEmpty() ? Warmth.COLD : Warmth.at(steps, warmth));
        for (int tile = 0; tile < costs.length; tile++) {
            Arrays.fill(next, 0);
            Pos at = pos(tile);
            for (int mound = 0; mound < mounds.length; mound++) {
                int steps = moundTiles.get(mound).stepsTo(at);
                next[byDistance[steps].ordinal()] |= 1L << mound;
                next[WARMTHS] |= steps == 0 ? 1L << mound : 0;
            }
            // Neighbours mostly tell the same, and share an array.
            last = Arrays.equals(last, next) ? last : next.clone();
            signs[tile] = last;
        }
    }

    int tile(Pos at) {
        return (at.y() + 1) * stride + at.x();
    }

    Pos pos(int tile) {
        return new Pos(tile % stride, tile / stride - 1);
    }

    long allMounds() {
        return mounds.length == 0 ? 0 : -1L >>> -mounds.length;
    }

    void add(Spot spot) {
        spots.add(spot);
        spotAt[spot.tile] = spot;
        burdens |= spot.armed;
        if (spot.landing != spot.tile) {
            jumps.add(new Jump(spot.tile, spot.landing));
        }
    }

    void addPortal(int tile, int to) {
        landings[tile] = to;
        jumps.add(new Jump(tile, to));
    }

    /** The burden must be one of the lowest seven. */
    void addGate(int tile, long burden) {
        gates[tile] = (byte) burden;
        burdens |= burden;
    }

    boolean isOpen(int tile, long held) {
        return costs[tile] != WALL && (gates[tile] & held) == 0;
    }

    /** Where entering a tile leaves the avatar, if no spot acts there. */
    int landing(int tile) {
        return landings[tile];
    }

    @Nullable
    Spot actingAt(int tile, long held) {
        Spot spot = spotAt[tile];
        return spot != null && spot.acts(held) ? spot : null;
    }

    /** The mound that entering a tile digs, as a set. */
    long moundAt(int tile) {
        return signs[tile][WARMTHS];
    }

    /** Whether entering a tile and landing on another digs one of these mounds, or tells some of them apart. */
    boolean tells(int entered, int landing, long possible) {
        long first = Long.lowestOneBit(possible);
        return (possible & (moundAt(entered) | ~alike(entered, first) | ~alike(landing, first))) != 0;
    }

    /** The sets that these mounds fall into by the warmth of two tiles. */
    long[] split(int tile, int other, long possible) {
        long[] parts = new long[Math.min(Long.bitCount(possible), tile == other ? WARMTHS : WARMTHS * WARMTHS)];
        int count = 0;
        for (long rest = possible; rest != 0; rest &= ~parts[count++]) {
            long first = Long.lowestOneBit(rest);
            parts[count] = rest & alike(tile, first) & alike(other, first);
        }
        return count == parts.length ? parts : Arrays.copyOf(parts, count);
    }

    private long alike(int tile, long mound) {
        long[] byWarmth = signs[tile];
        int warmth = 0;
        while ((byWarmth[warmth] & mound) == 0) {
            warmth++;
        }
        return byWarmth[warmth];
    }

    /** The energy in the bonuses among some burdens that are still to be had. */
    long bonuses(long among, long held) {
        long total = 0;
        for (int i = 0; among != 0 && i < spots.size(); i++) {
            Spot spot = spots.get(i);
            total += spot.gain > 0 && (spot.burdens & among) != 0 && spot.acts(held) ? spot.gain : 0;
        }
        return total;
    }
}
