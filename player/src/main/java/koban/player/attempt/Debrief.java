package koban.player.attempt;

import java.util.List;
import java.util.Optional;
import koban.analysis.bots.Sage;
import koban.analysis.fair.Outlook;
import koban.analysis.fair.Review;
import koban.format.text.Numbers;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.chest.Formulas;
import koban.rules.chest.Hunt;
import koban.rules.event.Event;

/**
 * A look back at a finished game for one among mounds.
 *
 * @param steps one for each of the review's outlooks
 * @param stars the three that a win can earn; none after a loss
 */
public record Debrief(List<GameHistory> steps, Review review, List<Star> stars) {
    public record Star(boolean earned, String why) {}

    /** It searches and plays games, so keep it off the event thread. */
    public static Debrief of(Attempt run) {
        List<GameHistory> steps = run.history().steps();
        Review review = Review.of(steps.stream().map(step -> step.game().view()).toList());
        List<Star> stars = run.winner().isEmpty()
                ? List.of()
                : List.of(
                        new Star(true, "You found the treasure"),
                        withoutLuck(run, steps, review),
                        thorough(run.history()));
        return new Debrief(steps, review, stars);
    }

    public int starsEarned() {
        return (int) stars.stream().filter(Star::earned).count();
    }

    public boolean wasSureAt(int index) {
        return review.outlooks().get(index) == Outlook.SURE;
    }

    /** The slip that the action taken from one of the steps was, if it was one. */
    public Optional<Review.Slip> slipAt(int index) {
        return review.slips().stream().filter(slip -> slip.index() == index).findFirst();
    }

    private static Star withoutLuck(Attempt run, List<GameHistory> steps, Review review) {
        if (run.hinted()) {
            return new Star(false, "Win without a hint");
        }
        if (steps.get(0).game().view().steps() > 0) {
            return new Star(false, "This game's first steps were not kept, so it may have taken luck");
        }
        if (review.wasSureThroughout()) {
            return new Star(true, "No luck and no hint: the win was sure at every step");
        }
        return new Star(
                false,
                review.outlooks().get(0) == Outlook.SURE
                        ? "Keep the win sure at every step: this one took luck"
                        : "No plan was known to be sure from the start, so this took luck");
    }

    private static Star thorough(GameHistory history) {
        Game game = history.game();
        PlayerView view = game.view();
        if (canStartHunt(game.map())) {
            Hunt hunt = view.hunt();
            return hunt != null && hunt.isComplete()
                    ? new Star(true, "You made the torn map whole")
                    : new Star(
                            false,
                            "Find all " + Formulas.piecesNeeded(view.settings()) + " map pieces in chests: you had "
                                    + (hunt == null ? 0 : hunt.collected()));
        }
        int par = Sage.energyLeft(Engine.start(game.map(), game.seed(), game.loadouts(), game.treasure()))
                .orElse(0);
        String energy = Numbers.grouped(par) + " energy";
        long bought = history.eventsOf(0).stream()
                .mapToLong(event -> event instanceof Event.Bought purchase ? purchase.energy() : 0)
                .sum();
        String kept = Numbers.grouped(view.energy()) + (bought > 0 ? ", but bought " + Numbers.grouped(bought) : "");
        return view.energy() - bought >= par
                ? new Star(true, "As thrifty as the sage, who keeps " + energy)
                : new Star(false, "Keep " + energy + ", as the sage does: you kept " + kept);
    }

    private static boolean canStartHunt(TileMap map) {
        return map.features().stream()
                .map(Placed::feature)
                .anyMatch(feature -> (feature instanceof Feature.Chest chest && !chest.locked())
                        || (feature instanceof Feature.Ruin
                                && map.settings().odds().ruin() > 0));
    }
}
