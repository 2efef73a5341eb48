package koban.player.attempt;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;

/**
 * One go at a map: the game so far, and what the players have added to it.
 *
 * @param practice whether undo is allowed, in return for which no record is set
 * @param hinted whether a hint has been asked for, which no undo takes back
 */
public record Attempt(GameHistory history, List<Racer> racers, boolean practice, Set<Mark> marks, boolean hinted) {
    /** A flag that a player has put on a tile. */
    public record Mark(int seat, Pos at) {}

    public Attempt {
        racers = List.copyOf(racers);
        marks = Set.copyOf(marks);
        if (racers.size() != history.game().seats()) {
            throw new IllegalArgumentException("every seat needs one racer");
        }
    }

    /** Every racer starts with the same loadout. */
    public static Attempt start(TileMap map, long seed, List<Racer> racers, Loadout loadout, boolean practice) {
        Game game = Engine.start(map, seed, Collections.nCopies(racers.size(), loadout));
        return new Attempt(GameHistory.startingAt(game), racers, practice, Set.of(), false);
    }

    public Game game() {
        return history.game();
    }

    public boolean isRace() {
        return racers.size() > 1;
    }

    /** How many seats are not bots. */
    public long people() {
        return racers.stream().filter(racer -> !racer.isBot()).count();
    }

    /** The keys that step now. A person alone has two sets. */
    public List<StepKeys> keysToMove() {
        return people() > 1 && !game().isOver()
                ? List.of(racers.get(viewer()).keys())
                : List.of(StepKeys.ARROWS, StepKeys.WASD);
    }

    /** Those of people who race each other, which do nothing else. */
    public List<StepKeys> keysInUse() {
        return racers.stream()
                .filter(racer -> people() > 1 && !racer.isBot())
                .map(Racer::keys)
                .toList();
    }

    public boolean isBotsTurn() {
        return racers.get(game().seat()).isBot();
    }

    /** The seat that found the treasure, if one has. */
    public Optional<Integer> winner() {
        return game().view().status() == Status.WON ? Optional.of(game().seat()) : Optional.empty();
    }

    /** Whose knowledge the screen shows. What a bot knows stays its own for as long as a person is playing. */
    public int viewer() {
        int seats = racers.size();
        for (int ahead = 0; ahead < seats; ahead++) {
            int seat = (game().seat() + ahead) % seats;
            if (!racers.get(seat).isBot() && game().view(seat).status() != Status.LOST) {
                return seat;
            }
        }
        return game().seat();
    }

    public PlayerView view() {
        return game().view(viewer());
    }

    public Attempt then(Action action) {
        return at(history.then(action));
    }

    public Attempt at(GameHistory other) {
        return new Attempt(other, racers, practice, marks, hinted);
    }

    public Attempt restarted(long seed) {
        return restarted(seed, Engine.burial(game().map(), seed));
    }

    public Attempt restarted(long seed, Pos burial) {
        Game fresh = Engine.start(game().map(), seed, game().loadouts(), burial);
        return new Attempt(GameHistory.startingAt(fresh), racers, practice, Set.of(), false);
    }

    /** Whether nothing would be lost by starting it again. */
    public boolean isUntouched() {
        return history.previous() == null
                && marks.isEmpty()
                && !hinted
                && game().equals(restarted(game().seed(), game().treasure()).game());
    }

    /** The run before a person's last choice, where there is one to take back. */
    public Optional<Attempt> undone() {
        for (GameHistory step = history; practice && step != null; step = step.previous()) {
            if (step.endsInChoice() && !racers.get(step.actor()).isBot()) {
                return Optional.ofNullable(step.previous()).map(this::at);
            }
        }
        return Optional.empty();
    }

    /** Hints are for one player among mounds. */
    public boolean offersHints() {
        return !isRace() && view().hasMounds();
    }

    public Attempt withHintAsked() {
        return new Attempt(history, racers, practice, marks, true);
    }

    /** Puts the viewer's mark on a tile, or takes it off. */
    public Attempt withMarkSwitched(Pos tile) {
        Set<Mark> changed = new HashSet<>(marks);
        Mark mark = new Mark(viewer(), tile);
        if (!changed.remove(mark)) {
            changed.add(mark);
        }
        return new Attempt(history, racers, practice, changed, hinted);
    }
}
