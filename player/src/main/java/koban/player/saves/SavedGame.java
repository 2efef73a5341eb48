package koban.player.saves;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import koban.analysis.bots.BotKind;
import koban.board.art.AvatarLook;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.GameHistory;
import koban.player.attempt.Racer;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import koban.rules.GameSnapshot;
import koban.rules.action.Action;
import koban.rules.action.ActionText;
import org.jspecify.annotations.Nullable;

/**
 * A game as stored. It holds its map, so it outlives the map's file. The state decides where play goes on; the actions
 * only bring back undo and the replay.
 *
 * @param map the lines of a map file
 */
record SavedGame(
        Origin origin,
        @Nullable Long fixedSeed,
        List<Seat> racers,
        boolean practice,
        List<Attempt.Mark> marks,
        GameSnapshot state,
        List<String> actions,
        List<String> map) {
    record Seat(AvatarLook avatar, @Nullable BotKind bot) {}

    static SavedGame of(Unfinished game, List<String> mapLines) {
        Attempt run = game.run();
        return new SavedGame(
                game.level().origin(),
                game.level().seed(),
                run.racers().stream()
                        .map(racer -> new Seat(racer.avatar(), racer.bot()))
                        .toList(),
                run.practice(),
                run.marks().stream()
                        .sorted(Comparator.comparing(Attempt.Mark::at).thenComparing(Attempt.Mark::seat))
                        .toList(),
                GameSnapshot.of(run.game()),
                run.history().actions().stream().map(ActionText::of).toList(),
                mapLines);
    }

    static List<String> linesOf(TileMap map) {
        return List.of(MapYaml.write(map).split("\n", -1));
    }

    /** Throws an {@link IllegalArgumentException} where the parts do not fit together. */
    Unfinished restore() {
        TileMap played;
        try {
            played = MapYaml.read(String.join("\n", map), "the saved map");
        } catch (UnreadableMapException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        List<Action> log = actions.stream()
                .flatMap(word -> ActionText.parse(word).stream())
                .toList();
        Attempt run = new Attempt(
                GameHistory.recovered(state.restore(played), log),
                racers.stream().map(seat -> new Racer(seat.avatar, seat.bot)).toList(),
                practice,
                Set.copyOf(marks));
        return new Unfinished(new Level(origin, played, fixedSeed), run);
    }
}
