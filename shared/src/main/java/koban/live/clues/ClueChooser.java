package koban.live.clues;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.geometry.Pos;
import koban.live.ground.Burials;
import koban.live.ground.HidingGround;
import koban.map.LiveSettings;
import koban.rules.dice.Dice;

/**
 * Chooses a chest's clues. Each fits fewer tiles than the one before, even taken alone, because a latecomer sees
 * only the latest. Each also rules out a tile that all the earlier ones left, until only a few remain.
 */
public final class ClueChooser {
    /** The most tiles that a clue of the last minute, or the last before a chest surfaces, leaves: one and its neighbours. */
    static final int FEW = 5;

    private static final int LAST_MINUTE = 60;
    private static final double FIRST_SHARE = 0.5;
    private static final double LAST_RANK = 3.6;

    private final HidingGround ground;
    private final Facts facts;
    private final Map<Fact, BitSet> sharedTiles = new HashMap<>();
    private final int lastRound;
    private final int easyRound;

    private record Candidate(Fact fact, BitSet tiles, int size) {}

    public ClueChooser(HidingGround ground) {
        LiveSettings live = ground.map().settings().live();
        this.ground = ground;
        this.facts = new Facts(ground.map());
        Burials burials = Burials.of(live);
        int endgame = Math.max(1, Math.min(LAST_MINUTE, live.timeLimit() / 2));
        this.lastRound = burials.happen() ? burials.rounds() : (live.timeLimit() - 1) / live.clueEvery();
        this.easyRound = burials.happen() ? lastRound - 1 : (live.timeLimit() - endgame) / live.clueEvery();
    }

    /** A clue for each round, ending with one that names the very tile. Any later round tells that one again. */
    public List<Clue> cluesFor(Pos chest, Dice dice) {
        List<Candidate> candidates = new ArrayList<>();
        facts.about(chest, dice).forEach(fact -> candidates.add(measure(fact)));
        BitSet left = new BitSet();
        left.set(0, ground.tiles().size());
        int lastSize = ground.tiles().size();
        List<Clue> clues = new ArrayList<>();
        for (int round = 0; round < lastRound; round++) {
            prune(candidates, lastSize, left, round);
            if (candidates.isEmpty()) {
                break;
            }
            Candidate chosen = best(candidates, left, round, dice);
            clues.add(new Clue(chosen.fact, Wording.of(chosen.fact, dice)));
            left.and(chosen.tiles);
            lastSize = chosen.size;
        }
        Fact exact = facts.exact(chest);
        clues.add(new Clue(exact, Wording.of(exact, dice)));
        return List.copyOf(clues);
    }

    private void prune(List<Candidate> candidates, int lastSize, BitSet left, int round) {
        int remaining = left.cardinality();
        candidates.removeIf(candidate -> candidate.size >= lastSize
                || candidate.size == 1
                || (remaining > FEW && overlap(candidate.tiles, left) == remaining)
                || (round >= easyRound && !(candidate.fact instanceof Fact.Spot spot && spot.radius() == 1)));
    }

    /** The one nearest in size and kind to a steady narrowing, with a little chance so that hunts differ. */
    private Candidate best(List<Candidate> candidates, BitSet left, int round, Dice dice) {
        double progress = Math.min(1, round / (double) Math.max(1, easyRound));
        double aim = (1 - progress) * log(ground.tiles().size() * FIRST_SHARE) + progress * log(FEW);
        double rank = LAST_RANK * StrictMath.pow(progress, 0.7);
        Candidate best = candidates.get(0);
        double leastFault = Double.MAX_VALUE;
        for (Candidate candidate : candidates) {
            double fault = Math.abs(log(candidate.size) - aim)
                    + 0.3 * Math.abs(log(overlap(candidate.tiles, left)) - aim)
                    + 0.9 * Math.abs(candidate.fact.rank() - rank)
                    + 0.4 * dice.fraction();
            if (fault < leastFault) {
                leastFault = fault;
                best = candidate;
            }
        }
        return best;
    }

    private Candidate measure(Fact fact) {
        BitSet tiles = tilesOf(fact);
        return new Candidate(fact, tiles, tiles.cardinality());
    }

    /** Materials are slow to look up, and like regions they are the same for many chests. */
    private BitSet tilesOf(Fact fact) {
        if (fact instanceof Fact.Material material && material.region() != null) {
            BitSet tiles = (BitSet) tilesOf(material.region()).clone();
            tiles.and(tilesOf(new Fact.Material(material.name(), null)));
            return tiles;
        }
        boolean shared = fact instanceof Fact.Material || fact instanceof Fact.Region;
        return shared ? sharedTiles.computeIfAbsent(fact, this::scan) : scan(fact);
    }

    private BitSet scan(Fact fact) {
        List<Pos> all = ground.tiles();
        BitSet tiles = new BitSet(all.size());
        for (int i = 0; i < all.size(); i++) {
            if (fact.fits(ground.map(), all.get(i))) {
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

    /** StrictMath gives the same bits on every machine, and so the same clues for a seed. */
    private static double log(double value) {
        return StrictMath.log(value);
    }
}
