package koban.player.attempt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import koban.analysis.bots.Bot;
import koban.analysis.bots.BotKind;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Status;
import koban.rules.action.Action;

/**
 * The scores that earn a map's second and third star; any win earns the first. They are what blind bots score on that
 * map, and not a share of the best route, which only someone who knew the map's secrets could walk.
 */
public record Par(long two, long three) {
    /** For a map too large to play through, and one that the bots never win. */
    private static final Par USUAL = new Par(Score.FOR_TREASURE + 50, Score.FOR_TREASURE + 200);

    private static final int LARGEST_MAP = 128 * 128;
    private static final int GAMES_A_BOT = 40;
    private static final int ACTIONS_A_BOT = 10_000;
    private static final int SECOND_STAR_PERCENTILE = 40;
    private static final int THIRD_STAR_PERCENTILE = 60;
    private static final int ROUNDED_TO = 10;

    /** The same on every machine. It plays games, so keep it off the event thread. */
    public static Par of(TileMap map) {
        if (map.width() * map.height() > LARGEST_MAP) {
            return USUAL;
        }
        // A win may come from haste or from loot, and whichever pays better on this map sets the third star.
        return Stream.of(BotKind.EXPLORER, BotKind.ADVENTURER)
                .map(kind -> winningScores(map, kind))
                .filter(scores -> !scores.isEmpty())
                .map(scores ->
                        new Par(percentile(scores, SECOND_STAR_PERCENTILE), percentile(scores, THIRD_STAR_PERCENTILE)))
                .reduce((one, other) -> new Par(Math.min(one.two, other.two), Math.max(one.three, other.three)))
                .orElse(USUAL);
    }

    public int stars(long score) {
        if (score >= three) {
            return 3;
        }
        return score >= two ? 2 : 1;
    }

    /** On a timed map the bot takes a second for each action, as a brisk person would. */
    static GameHistory play(TileMap map, BotKind kind, long seed, int mostActions) {
        Bot bot = kind.create(seed);
        GameHistory history = GameHistory.startingAt(Engine.start(map, seed));
        for (int taken = 0; taken < mostActions; taken++) {
            Optional<Action> action = bot.next(history.game().view());
            if (action.isEmpty()) {
                break;
            }
            history = history.then(action.get());
            history = map.settings().timer() == null ? history : history.then(new Action.Wait(1));
        }
        return history;
    }

    private static List<Long> winningScores(TileMap map, BotKind kind) {
        List<Long> scores = new ArrayList<>();
        int actionsLeft = ACTIONS_A_BOT;
        for (int seed = 0; seed < GAMES_A_BOT && actionsLeft > 0; seed++) {
            GameHistory played = play(map, kind, seed, actionsLeft);
            actionsLeft -= played.steps().size();
            if (played.game().view().status() == Status.WON) {
                scores.add(Score.of(played).total());
            }
        }
        Collections.sort(scores);
        return scores;
    }

    private static long percentile(List<Long> sorted, int percent) {
        return sorted.get((sorted.size() - 1) * percent / 100) / ROUNDED_TO * ROUNDED_TO;
    }
}
