package koban.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import koban.geometry.Pos;
import koban.live.clues.Clue;
import koban.live.clues.ClueChooser;
import koban.live.ground.Burials;
import koban.live.ground.HidingGround;
import koban.live.ground.Walks;
import koban.map.LiveSettings;
import koban.rules.dice.Dice;

/**
 * A chest not yet found, with all its secrets.
 *
 * @param buriedAt the second of the hunt at which its first clue is told
 * @param surfacesAt the second from which it can be claimed
 * @param lit whether its light column shows
 */
record BuriedChest(int number, Pos at, Loot loot, List<Clue> clues, int buriedAt, int surfacesAt, boolean lit) {
    private static final int TILES_COMPARED = 12;

    /** The chests of a new hunt. The ground must have room. */
    static List<BuriedChest> hide(HidingGround ground, Dice dice) {
        LiveSettings live = ground.map().settings().live();
        List<Pos> free = new ArrayList<>(ground.tiles());
        int count = Math.min(dice.between(live.chests().min(), live.chests().max()), free.size());
        List<Pos> taken = new ArrayList<>(List.of(ground.map().start()));
        ClueChooser chooser = new ClueChooser(ground);
        Burials burials = Burials.of(live);
        List<BuriedChest> chests = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            Pos at = apartFrom(taken, free, Math.max(live.beaconRange(), 2 * live.claimRadius()) + 1, dice);
            free.remove(at);
            taken.add(at);
            int buriedAt = burials.secondOf(number - 1, count);
            Loot loot = Loot.roll(live.loot(), dice);
            chests.add(new BuriedChest(
                    number, at, loot, chooser.cluesFor(at, dice), buriedAt, buriedAt + burials.seconds(), false));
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
        return new BuriedChest(number, at, loot, clues, buriedAt, surfacesAt, true);
    }

    /** What everyone knows of it at a second of the hunt, once it is buried. */
    HuntView.Sought publicly(int second, LiveSettings live, boolean over) {
        int rounds = (Math.min(second, live.timeLimit() - 1) - buriedAt) / live.clueEvery() + 1;
        int surfacesIn = Math.max(0, surfacesAt - second);
        int told;
        if (surfacesIn > 0) {
            told = Math.max(1, Math.min(rounds, clues.size() - 1));
        } else {
            told = surfacesAt > buriedAt ? clues.size() : Math.min(rounds, clues.size());
        }
        return new HuntView.Sought(number, clues.subList(0, told), lit || over ? at : null, over ? 0 : surfacesIn);
    }
}
