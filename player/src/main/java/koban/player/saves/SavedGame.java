package koban.player.saves;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.GameHistory;
import koban.player.attempt.Racer;
import koban.player.attempt.StepKeys;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import koban.rules.GameSnapshot;
import koban.rules.action.Action;
import koban.rules.action.ActionText;
import koban.store.JsonStore;
import org.jspecify.annotations.Nullable;

/**
 * A game as stored. It holds its map, so it outlives the map's file. The state decides where play goes on; the actions
 * only bring back undo and the replay.
 *
 * @param played when, in milliseconds since 1970
 * @param map the lines of a map file
 */
record SavedGame(
        Origin origin,
        String title,
        long played,
        @Nullable Long fixedSeed,
        List<Racer> racers,
        boolean practice,
        List<Attempt.Mark> marks,
        boolean hinted,
        GameSnapshot state,
        List<String> actions,
        List<String> map) {
    SavedGame {
        Objects.checkIndex(state.seat(), state.seats().size());
    }

    static JsonStore<SavedGame> storeAt(Path file) {
        return new JsonStore<>(file, SavedGame.class, 2).migrating(1, data -> {
            List<String> lines =
                    data.required("map").valueStream().map(JsonNode::asText).toList();
            data.put("title", read(lines).settings().name())
                    .put("hinted", false)
                    .put("played", file.toFile().lastModified());
            int people = 0;
            for (JsonNode racer : data.required("racers")) {
                StepKeys keys = racer.hasNonNull("bot")
                        ? StepKeys.ARROWS
                        : StepKeys.values()[people++ % StepKeys.values().length];
                racer.withObject("").put("name", "").put("keys", keys.name()).put("wins", 0);
            }
        });
    }

    static SavedGame of(Level level, Attempt run, List<String> mapLines, long played) {
        return new SavedGame(
                level.origin(),
                level.map().settings().name(),
                played,
                level.seed(),
                run.racers(),
                run.practice(),
                run.marks().stream()
                        .sorted(Comparator.comparing(Attempt.Mark::at).thenComparing(Attempt.Mark::seat))
                        .toList(),
                run.hinted(),
                GameSnapshot.of(run.game()),
                run.history().actions().stream().map(ActionText::of).toList(),
                mapLines);
    }

    static List<String> linesOf(TileMap map) {
        return List.of(MapYaml.write(map).split("\n", -1));
    }

    SavedGame at(Origin moved) {
        return new SavedGame(moved, title, played, fixedSeed, racers, practice, marks, hinted, state, actions, map);
    }

    /** This, {@link #level} and {@link #runOn} throw an IllegalArgumentException where the parts do not fit together. */
    SavedGame checked() {
        runOn(level());
        return this;
    }

    Level level() {
        return new Level(origin, read(map).in(origin.folder()), fixedSeed);
    }

    Attempt runOn(Level level) {
        List<Action> log = actions.stream()
                .flatMap(word -> ActionText.parse(word).stream())
                .toList();
        return new Attempt(
                GameHistory.recovered(state.restore(level.map()), log), racers, practice, Set.copyOf(marks), hinted);
    }

    private static TileMap read(List<String> lines) {
        try {
            return MapYaml.read(String.join("\n", lines), "the saved map");
        } catch (UnreadableMapException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
