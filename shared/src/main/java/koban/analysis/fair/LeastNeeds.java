package koban.analysis.fair;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import koban.analysis.fair.BlindBoard.Jump;
import koban.analysis.fair.BlindBoard.Spot;
import koban.analysis.solver.Budget;
import koban.analysis.solver.TileQueue;

/**
 * Lower bounds on what a blind plan needs from each tile: no less than for the worst two of its mounds, on a kinder board
 * with no cap and no penalties. There is a table for each state of the keys and of the largest bonuses, as far as there
 * is room. Other gates stand open, and other bonuses are paid out in advance.
 */
final class LeastNeeds {
    /** More than any energy, and still safe to add to. */
    static final int NEVER = 1_000_000_000;

    private static final long CELLS_FOR_PAIRS = 6_000_000;
    private static final long CELLS_FOR_BONUSES = 1_000_000;

    private final BlindBoard board;
    private final boolean inSteps;
    private final int[] rowStarts;
    private final boolean pairs;
    private final int columns;
    private final Map<Long, int[]> tables = new HashMap<>();
    private final Map<Integer, List<Jump>> jumpsTo;
    private final boolean[] isLanding;
    private final TileQueue queue = new TileQueue();
    private final int[] field;
    private long tabled;
    private long inAdvance;

    /** The burdens that no spot lifts: their gates never open. */
    private final long keyless;

    /** The bounds for one set of burdens. */
    final class Table {
        private final int[] cells;
        final long advance;

        private Table(int[] cells, long advance) {
            this.cells = cells;
            this.advance = advance;
        }

        /** The bound for standing on a tile whose warmth is the same for all these mounds. */
        int of(int tile, long mounds) {
            int most = 0;
            for (long rest = mounds; rest != 0; rest &= rest - 1) {
                int row = tile * columns + rowStarts[Long.numberOfTrailingZeros(rest)];
                for (long others = pairs ? rest : rest & -rest; others != 0; others &= others - 1) {
                    most = Math.max(most, cells[row + Long.numberOfTrailingZeros(others)]);
                }
            }
            return most >= NEVER ? NEVER : (int) Math.max(-NEVER, most - advance);
        }

        /** One or two of the mounds that need more than is had, with as few as may be outside a set; or none. */
        long beyond(int tile, long mounds, int had, long preferred) {
            long limit = Math.min(NEVER - 1, had + advance);
            long best = 0;
            int fewest = Integer.MAX_VALUE;
            for (long rest = mounds; rest != 0; rest &= rest - 1) {
                int row = tile * columns + rowStarts[Long.numberOfTrailingZeros(rest)];
                for (long others = pairs ? rest : rest & -rest; others != 0; others &= others - 1) {
                    if (cells[row + Long.numberOfTrailingZeros(others)] > limit) {
                        long pair = (rest & -rest) | (others & -others);
                        int outside = Long.bitCount(pair & ~preferred);
                        if (outside == 0) {
                            return pair;
                        } else if (outside < fewest) {
                            fewest = outside;
                            best = pair;
                        }
                    }
                }
            }
            return best;
        }

        /** The work of one look-up. */
        int work(long mounds) {
            int count = Long.bitCount(mounds);
            return 1 + (pairs ? count * count / 32 : count / 16);
        }
    }

    /** In steps, every tile costs 1 and bonuses give nothing. */
    LeastNeeds(BlindBoard board, boolean inSteps, Budget budget) {
        this.board = board;
        this.inSteps = inSteps;
        int mounds = board.mounds.length;
        pairs = (long) board.costs.length * mounds * (mounds + 1) / 2 <= CELLS_FOR_PAIRS;
        rowStarts = new int[mounds];
        int count = 0;
        for (int mound = 0; mound < mounds; mound++) {
            rowStarts[mound] = count - mound;
            count += pairs ? mounds - mound : 1;
        }
        columns = count;
        field = new int[board.costs.length];
        isLanding = new boolean[field.length];
        jumpsTo = board.jumps.stream().collect(Collectors.groupingBy(Jump::to));
        jumpsTo.keySet().forEach(tile -> isLanding[tile] = true);
        keyless = board.spots.stream().map(spot -> ~spot.burdens()).reduce(board.burdens, (a, b) -> a & b);
        chooseTabled();
        cells(board.burdens & tabled, budget);
    }

    private void chooseTabled() {
        List<Spot> helpful = board.spots.stream()
                .filter(spot -> spot.isKey() || spot.gain() > 0)
                .sorted(Comparator.comparingInt(spot -> spot.isKey() ? Integer.MIN_VALUE : -spot.gain()))
                .toList();
        for (Spot spot : helpful) {
            long cells = ((long) field.length * columns) << Long.bitCount(tabled | spot.burdens());
            if (spot.isKey() ? cells <= CELLS_FOR_PAIRS : !inSteps && cells <= CELLS_FOR_BONUSES) {
                tabled |= spot.burdens();
            } else if (spot.gain() > 0 && !inSteps) {
                inAdvance |= spot.burdens();
            }
        }
    }

    Table with(long burdens, Budget budget) {
        return new Table(cells(burdens & tabled, budget), board.bonuses(inAdvance, burdens));
    }

    private int[] cells(long burdens, Budget budget) {
        int[] cells = tables.get(burdens);
        if (cells == null) {
            Map<Spot, int[]> after = new HashMap<>();
            for (Spot spot : board.spots) {
                if (acts(spot, burdens)) {
                    after.put(spot, cells(burdens ^ spot.burdens(), budget));
                }
            }
            cells = new int[field.length * columns];
            // A pair's field starts from those of its two mounds.
            for (int gap = 0; gap < (pairs ? rowStarts.length : 1); gap++) {
                for (int first = 0; first + gap < rowStarts.length; first++) {
                    budget.spend(2 * field.length);
                    fill(cells, first, first + gap, burdens, after);
                }
            }
            tables.put(burdens, cells);
        }
        return cells;
    }

    private boolean acts(Spot spot, long burdens) {
        return (spot.burdens() & tabled) != 0 && spot.acts(burdens);
    }

    /** Works backwards from the tiles that dig one of two mounds or tell them apart, and from the tabled spots. */
    private void fill(int[] cells, int first, int second, long burdens, Map<Spot, int[]> after) {
        long both = 1L << first | 1L << second;
        queue.clear();
        if (first == second) {
            offer(board.mounds[first], 0, burdens);
        }
        for (int tile = 0; first != second && tile < field.length; tile++) {
            if (board.landing(tile) == tile && board.tells(tile, tile, both)) {
                offer(tile, apart(cells, tile, tile, first, second), burdens);
            }
        }
        for (Jump jump : board.jumps) {
            if (board.tells(jump.from(), jump.to(), both)) {
                offer(jump.from(), apart(cells, jump.from(), jump.to(), first, second), burdens);
            }
        }
        after.forEach((spot, then) -> {
            int tile = spot.tile();
            int need = board.tells(tile, tile, both)
                    ? apart(then, tile, tile, first, second)
                    : then[tile * columns + rowStarts[first] + second];
            offer(tile, need >= NEVER ? NEVER : Math.max(0, need - spot.gain()), burdens);
        });
        spread(burdens);
        for (int tile = 0; tile < field.length; tile++) {
            cells[tile * columns + rowStarts[first] + second] = field[tile];
        }
    }

    private int apart(int[] cells, int entered, int landing, int first, int second) {
        int forFirst = board.mounds[first] == entered ? 0 : cells[landing * columns + rowStarts[first] + first];
        int forSecond = board.mounds[second] == entered ? 0 : cells[landing * columns + rowStarts[second] + second];
        return Math.max(forFirst, forSecond);
    }

    /** The queue holds what it takes to enter a tile, and the field what it takes to stand on one. */
    private void spread(long burdens) {
        Arrays.fill(field, NEVER);
        while (!queue.isEmpty()) {
            int entered = queue.take();
            int need = queue.distance();
            for (int side : board.sides) {
                int tile = entered + side;
                if (field[tile] == NEVER) {
                    field[tile] = need;
                    if (board.landing(tile) == tile) {
                        offer(tile, need, burdens);
                    }
                    if (isLanding[tile]) {
                        jumpsTo.getOrDefault(tile, List.of()).forEach(jump -> offer(jump.from(), need, burdens));
                    }
                }
            }
        }
    }

    private void offer(int tile, int needAfter, long burdens) {
        if (needAfter < NEVER && board.isOpen(tile, burdens | keyless)) {
            queue.add(tile, Math.min(NEVER - 1, needAfter + (inSteps ? 1 : board.costs[tile])));
        }
    }
}
