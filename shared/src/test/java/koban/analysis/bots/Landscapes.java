package koban.analysis.bots;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.TileMap;
import koban.rules.dice.Dice;

/** Maps with a fixed treasure that are kept as files, so that no change to the generator or the campaign moves a figure. */
final class Landscapes {
    private Landscapes() {}

    static TileMap named(String name) {
        try (InputStream file = Landscapes.class.getResourceAsStream(name + ".yaml")) {
            return MapYaml.read(new String(file.readAllBytes(), StandardCharsets.UTF_8), name);
        } catch (IOException | UnreadableMapException e) {
            throw new AssertionError(e);
        }
    }

    /** With mounds at random on empty ground, in place of the treasure. */
    static TileMap withMounds(TileMap land, int mounds, long seed) {
        Dice dice = new Dice(seed);
        return land.edit(draft -> {
            draft.clear(land.treasure());
            Stream.generate(() -> new Pos(dice.below(land.width()), dice.below(land.height())))
                    .filter(at ->
                            land.cost(at) != TileMap.BLOCKED && land.feature(at) == null && !at.equals(land.start()))
                    .distinct()
                    .limit(mounds)
                    .forEach(at -> draft.place(at, new Feature.Mound()));
        });
    }
}
