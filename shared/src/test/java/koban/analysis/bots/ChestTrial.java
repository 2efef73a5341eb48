package koban.analysis.bots;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.dice.Dice;
import koban.rules.gear.Loadout;

/**
 * Which choice is best at one chest. The adventurer plays the same games once for each choice, which is forced on it at
 * that chest alone. A game is worth 1 if it is won, and 2 if the hunt was completed too, as the stars have it.
 *
 * @param worths for each choice, what each game was worth
 */
public record ChestTrial(Map<ChestTrial.Choice, List<Integer>> worths) {
    public enum Choice {
        /** To the end: a fight that cannot be won is lost. */
        FIGHT(new Action.Fight()),
        DICE(new Action.RollDice()),
        BLIND(new Action.PickBlind()),
        /** Where the chakra pays for it. */
        REVEAL(new Action.Reveal()),
        /** The game without the chest, which changes no other roll. */
        WALK_PAST(null);

        @SuppressWarnings("ImmutableEnumChecker")
        private final Action action;

        Choice(Action action) {
            this.action = action;
        }
    }

    /** The games begin with each of the loadouts in turn. */
    public static ChestTrial at(TileMap map, Pos chest, List<Loadout> loadouts, int games) {
        List<Choice> choices = ((Feature.Chest) map.feature(chest)).locked()
                ? List.of(Choice.BLIND, Choice.REVEAL, Choice.WALK_PAST)
                : List.of(Choice.FIGHT, Choice.DICE, Choice.WALK_PAST);
        Map<Choice, List<Integer>> worths = new EnumMap<>(Choice.class);
        for (Choice choice : choices) {
            TileMap played = choice == Choice.WALK_PAST ? map.edit(draft -> draft.clear(chest)) : map;
            worths.put(
                    choice,
                    IntStream.range(0, games)
                            .mapToObj(game -> worth(played, loadouts.get(game % loadouts.size()), game, chest, choice))
                            .toList());
        }
        return new ChestTrial(worths);
    }

    public double mean(Choice choice) {
        return worths.get(choice).stream().mapToInt(worth -> worth).average().orElseThrow();
    }

    /** The choice that leads each of the others by more than two standard errors; empty where none does. */
    public Optional<Choice> best() {
        Choice leader = Collections.max(worths.keySet(), Comparator.comparingDouble(this::mean));
        return Optional.of(leader)
                .filter(one -> worths.keySet().stream().allMatch(other -> other == one || clearlyLeads(one, other)));
    }

    private boolean clearlyLeads(Choice one, Choice other) {
        int games = worths.get(one).size();
        double lead = mean(one) - mean(other);
        double[] errors = new double[games];
        Arrays.setAll(
                errors, game -> worths.get(one).get(game) - worths.get(other).get(game) - lead);
        return lead
                > 2
                        * Math.sqrt(Arrays.stream(errors)
                                .map(error -> error * error)
                                .sum())
                        / games;
    }

    private static int worth(TileMap map, Loadout loadout, int game, Pos chest, Choice choice) {
        Dice dice = Dice.stream(1, game);
        Bot adventurer = BotKind.ADVENTURER.create(dice.nextLong());
        Tally tally = new Tally(map.area());
        Playout.play(
                Engine.start(map, dice.nextLong(), List.of(loadout)),
                view -> view.at().equals(chest) ? forced(view, choice, adventurer) : adventurer.next(view),
                tally);
        return tally.wins * (1 + tally.huntsCompleted);
    }

    private static Optional<Action> forced(PlayerView view, Choice choice, Bot adventurer) {
        // It is asked even where it is overruled, since it learns from each guardian that it sizes up.
        Optional<Action> own = adventurer.next(view);
        if (choice.action != null && view.refusal(choice.action) == null) {
            return Optional.of(choice.action);
        }
        return own.map(action -> action instanceof Action.Flee ? new Action.Strike() : action);
    }
}
