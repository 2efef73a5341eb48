package koban.live.clues;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.live.ground.HidingGround;
import koban.map.LiveSettings;
import koban.map.Pos;
import koban.rules.Dice;

/**
 * Chooses a chest's riddles. Each fits fewer tiles than the one before, even taken alone, because a latecomer sees
 * only the latest. Each also rules out a tile that all the earlier ones left, until only a few remain.
 */
public final class Riddler {
    /** The most tiles that a riddle of the last minute leaves: one and its neighbours. */
    static final int FEW = 5;

    private static final int LAST_MINUTE = 60;
    private static final double FIRST_SHARE = 0.5;
    private static final double LAST_STAGE = 3.6;

    private final HidingGround ground;
    private final TrueClues trueClues;
    private final Map<Clue, BitSet> sharedTiles = new HashMap<>();
    private final int lastRound;
    private final int easyRound;

    private record Candidate(Clue clue, BitSet tiles, int size) {}

    public Riddler(HidingGround ground) {
        LiveSettings live = ground.map().settings().live();
        this.ground = ground;
        this.trueClues = new TrueClues(ground.map());
        this.lastRound = (live.timeLimit() - 1) / live.clueEvery();
        int endgame = Math.max(1, Math.min(LAST_MINUTE, live.timeLimit() / 2));
        this.easyRound = (live.timeLimit() - endgame) / live.clueEvery();
    }

    /** A riddle for each round, ending with one that names the very tile. Any later round tells that one again. */
    public List<Riddle> riddlesFor(Pos chest, Dice dice) {
        List<Candidate> candidates = new ArrayList<>();
        trueClues.about(chest, dice).forEach(clue -> candidates.add(measure(clue)));
        BitSet left = new BitSet();
        left.set(0, ground.tiles().size());
        int lastSize = ground.tiles().size();
        List<Riddle> riddles = new ArrayList<>();
        for (int round = 0; round < lastRound; round++) {
            prune(candidates, lastSize, left, round);
            if (candidates.isEmpty()) {
                break;
            }
            Candidate chosen = best(candidates, left, round, dice);
            riddles.add(new Riddle(chosen.clue, Wording.of(chosen.clue, dice)));
            left.and(chosen.tiles);
            lastSize = chosen.size;
        }
        Clue exact = trueClues.exact(chest);
        riddles.add(new Riddle(exact, Wording.of(exact, dice)));
        return List.copyOf(riddles);
    }

    private void prune(List<Candidate> candidates, int lastSize, BitSet left, int round) {
        int remaining = left.cardinality();
        candidates.removeIf(candidate -> candidate.size >= lastSize
                || candidate.size == 1
                || (remaining > FEW && overlap(candidate.tiles, left) == remaining)
                || (round >= easyRound && !(candidate.clue instanceof Clue.Spot spot && spot.radius() == 1)));
    }

    /** The one nearest in size and kind to a steady narrowing, with a little chance so that hunts differ. */
    private Candidate best(List<Candidate> candidates, BitSet left, int round, Dice dice) {
        double progress = Math.min(1, round / (double) Math.max(1, easyRound));
        double aim = (1 - progress) * log(ground.tiles().size() * FIRST_SHARE) + progress * log(FEW);
        double stage = LAST_STAGE * StrictMath.pow(progress, 0.7);
        Candidate best = candidates.get(0);
        double leastFault = Double.MAX_VALUE;
        for (Candidate candidate : candidates) {
            double fault = Math.abs(log(candidate.size) - aim)
                    + 0.3 * Math.abs(log(overlap(candidate.tiles, left)) - aim)
                    + 0.9 * Math.abs(candidate.clue.stage() - stage)
                    + 0.4 * dice.fraction();
            if (fault < leastFault) {
                leastFault = fault;
                best = candidate;
            }
        }
        return best;
    }

    private Candidate measure(Clue clue) {
        BitSet tiles = tilesOf(clue);
        return new Candidate(clue, tiles, tiles.cardinality());
    }

    /** Materials are slow to look up, and like regions they are the same for many chests. */
    private BitSet tilesOf(Clue clue) {
        if (clue instanceof Clue.Material material && material.region() != null) {
            BitSet tiles = (BitSet) tilesOf(material.region()).clone();
            tiles.and(tilesOf(new Clue.Material(material.name(), null)));
            return tiles;
        }
        boolean shared = clue instanceof Clue.Material || clue instanceof Clue.Region;
        return shared ? sharedTiles.computeIfAbsent(clue, this::scan) : scan(clue);
    }

    private BitSet scan(Clue clue) {
        List<Pos> all = ground.tiles();
        BitSet tiles = new BitSet(all.size());
        for (int i = 0; i < all.size(); i++) {
            if (clue.fits(ground.map(), all.get(i))) {
                tiles.set(i);
            }
        }
        return tiles;
    }

    private static int overlap(BitSet a, BitSet b) {
        BitSet both = (BitSet) a.clone();
        both.and(b);
        return both.cardinality();
    }

    /** StrictMath gives the same bits on every machine, and so the same riddles for a seed. */
    private static double log(double value) {
        return StrictMath.log(value);
    }
}
