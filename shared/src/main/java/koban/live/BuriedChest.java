package koban.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import koban.geometry.Pos;
import koban.live.clues.Clue;
import koban.live.clues.ClueChooser;
import koban.live.ground.HidingGround;
import koban.live.ground.Walks;
import koban.map.LiveSettings;
import koban.rules.dice.Dice;

/**
 * A chest not yet found, with all its secrets.
 *
 * @param lit whether its light column shows
 */
record BuriedChest(int number, Pos at, Loot loot, List<Clue> clues, boolean lit) {
    private static final int TILES_COMPARED = 12;

    /** The chests of a new hunt, which has no villagers yet. The ground must have room. */
    static List<BuriedChest> hide(HidingGround ground, Dice dice) {
        LiveSettings live = ground.map().settings().live();
        List<Pos> free = new ArrayList<>(ground.tiles());
        int count = Math.min(dice.between(live.chests().min(), live.chests().max()), free.size());
        List<Pos> taken = new ArrayList<>(List.of(ground.map().start()));
        ClueChooser chooser = new ClueChooser(ground);
        List<BuriedChest> chests = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            Pos at = apartFrom(taken, free, Math.max(live.beaconRange(), 2 * live.claimRadius()) + 1, dice);
            free.remove(at);
            taken.add(at);
            chests.add(new BuriedChest(number, at, Loot.roll(live.loot(), dice), chooser.cluesFor(at, dice), false));
        }
        return List.copyOf(chests);
    }

    /** A random tile, by preference one whose column is not lit from the start or from another chest. */
    private static Pos apartFrom(List<Pos> taken, List<Pos> free, int enough, Dice dice) {
        return Stream.generate(() -> dice.pick(free))
                .limit(TILES_COMPARED)
                .max(Comparator.comparingInt(tile -> taken.stream()
                        .mapToInt(other -> Walks.squaredDistance(tile, other))
                        .reduce(enough * enough, Math::min)))
                .orElseThrow();
    }

    BuriedChest withColumn() {
        return new BuriedChest(number, at, loot, clues, true);
    }

    /** What everyone knows of it after a round of clues, counted from 0. */
    HuntView.Sought publicly(int round, boolean revealed) {
        return new HuntView.Sought(
                number, clues.subList(0, Math.min(round + 1, clues.size())), lit || revealed ? at : null);
    }
}
