package koban.cli.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.analysis.fair.Hint;
import koban.analysis.fair.Hints;
import koban.geometry.Pos;
import koban.map.Placed;
import koban.prose.GameWords;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.Step;
import koban.rules.action.Action;
import koban.rules.action.ActionText;
import koban.rules.action.Refusal;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/**
 * What one line of a windowless game came to.
 *
 * @param before the view before the line; null at the start and after a reset, when everything in view is new
 */
record Answer(
        Game game,
        @Nullable PlayerView before,
        List<Event> events,
        @Nullable String refused,
        @Nullable Hint hint) {
    static final String ACTIONS = "up, down, left, right, moves such as RRDL, blind, reveal, pick:N, fight, dice, "
            + "strike, guard, jutsu:N, flee, buy:ENERGY, hint, wait:SECONDS, reset, reset:SEED";

    static Answer atStart(Game game) {
        return new Answer(game, null, List.of(), null, null);
    }

    static boolean isAction(String line) {
        return isHint(line) || !ActionText.parse(line).isEmpty();
    }

    private static boolean isHint(String line) {
        return line.strip().equalsIgnoreCase("hint");
    }

    static String unknown(String line) {
        return "'" + line + "' is not an action. The actions are " + ACTIONS + ".";
    }

    /** A string of moves stops at the first refusal or the game's end, and keeps the moves before it. */
    Answer then(String line) {
        if (isHint(line)) {
            Hint given = Hints.of(view()).orElse(null);
            String why = game.isOver() ? GameWords.refusal(Refusal.GAME_OVER) : "Only a map with mounds gives hints.";
            return new Answer(game, view(), List.of(), given == null ? why : null, given);
        }
        List<Action> actions = ActionText.parse(line);
        String refusal = actions.isEmpty() ? unknown(line) : null;
        List<Event> happened = new ArrayList<>();
        Game now = game;
        for (Action action : actions) {
            Step step = Engine.apply(now, action);
            now = step.game();
            happened.addAll(step.events());
            Refusal why = step.refusal();
            refusal = why == null ? null : GameWords.refusal(why);
            if (why != null || now.isOver()) {
                break;
            }
        }
        boolean reset = happened.stream().anyMatch(Event.Reset.class::isInstance);
        return new Answer(now, reset ? null : game.view(), happened, refusal, null);
    }

    PlayerView view() {
        return game.view();
    }

    /** The tiles that came into view with this line, in reading order. At the start there may be millions. */
    Stream<Pos> newTiles() {
        PlayerView view = view();
        if (before != null) {
            return view.seenSince(before).stream();
        }
        int width = view.area().width();
        return IntStream.range(0, width * view.area().height())
                .filter(tile -> view.isSeen(tile % width, tile / width))
                .mapToObj(tile -> new Pos(tile % width, tile / width));
    }

    /** The features that came into view with this line, or that are better known since it. */
    List<Placed> newFeatures() {
        PlayerView view = view();
        return view.featuresIn(view.area()).stream()
                .filter(placed -> before == null
                        || !placed.feature()
                                .equals(before.feature(
                                        placed.at().x(), placed.at().y())))
                .toList();
    }
}
