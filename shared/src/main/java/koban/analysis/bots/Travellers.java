package koban.analysis.bots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.Status;
import koban.rules.Unplayable;
import koban.rules.dice.Dice;
import koban.rules.gear.Loadout;

/**
 * Adventurers on their way through a campaign, each with what it has carried so far. On the first map they play the
 * games of a {@link Simulation} with the same seed.
 */
public record Travellers(List<Loadout> loadouts, long seed) {
    private static final int TRIES = 6;

    /** How the first tries at a map went, and the travellers as they leave it. */
    public record Crossing(SimulationReport firstTries, Travellers onward) {}

    public Travellers {
        loadouts = List.copyOf(loadouts);
    }

    public static Travellers fresh(int count, long seed) {
        return new Travellers(Collections.nCopies(count, Loadout.FRESH), seed);
    }

    /** The loot of the middle traveller, by items and then by ryo: a real one, which a mean would not be. */
    public Loadout typical() {
        return loadouts.stream()
                .sorted(Comparator.<Loadout>comparingInt(loot -> loot.items().size())
                        .thenComparingLong(Loadout::ryo))
                .toList()
                .get(loadouts.size() / 2);
    }

    /**
     * Plays a map that is not {@link Unplayable}. As a player would, a traveller tries a lost map again; one that loses
     * six times goes on with what it came with. An interrupt ends it as it does a simulation.
     */
    public Crossing cross(TileMap map) {
        Tally first = new Tally(map.area());
        Tally later = new Tally(map.area());
        List<Loadout> onward = new ArrayList<>(loadouts);
        for (int traveller = 0; traveller < loadouts.size(); traveller++) {
            Dice dice = Dice.stream(seed, traveller);
            for (int attempt = 0; attempt < TRIES; attempt++) {
                Game start = Engine.start(map, dice.nextLong(), List.of(loadouts.get(traveller)));
                Bot bot = BotKind.ADVENTURER.create(dice.nextLong());
                Game end = Playout.play(start, bot, attempt == 0 ? first : later);
                if (end.view().status() == Status.WON) {
                    onward.set(traveller, end.carryOver(0));
                    break;
                }
            }
        }
        return new Crossing(new SimulationReport(BotKind.ADVENTURER, first), new Travellers(onward, seed + 1));
    }
}
