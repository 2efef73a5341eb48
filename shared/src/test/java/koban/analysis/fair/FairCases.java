package koban.analysis.fair;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.MapDraft;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.dice.Dice;

/** Maps whose energy is certified to be exactly their fair energy. */
final class FairCases {
    private FairCases() {}

    static List<String> names() {
        return Stream.of("small", "gates", "mounds-14-8", "mounds-20-12", "mounds-20-16", "mounds-32-16")
                .flatMap(kind -> IntStream.rangeClosed(1, kind.startsWith("mounds") ? 4 : 8)
                        .mapToObj(n -> kind + "-" + n))
                .toList();
    }

    static TileMap named(String name) {
        try (InputStream file = FairCases.class.getResourceAsStream("cases/" + name + ".yaml")) {
            return MapYaml.read(new String(file.readAllBytes(), StandardCharsets.UTF_8), name);
        } catch (IOException | UnreadableMapException e) {
            throw new AssertionError(e);
        }
    }

    static TileMap oneShort(TileMap map) {
        return map.with(Settings.ENERGY, map.settings().energy() - 1);
    }

    /** One of the landscapes of 32 by 22 tiles, with more mounds at random. Its energy is not certified. */
    static TileMap crowded(int mounds, int seed) {
        TileMap land = named("mounds-32-16-" + (1 + seed % 4));
        MapDraft draft = land.draft();
        land.mounds().forEach(draft::clear);
        Dice dice = new Dice(seed);
        Stream.generate(() -> new Pos(dice.below(land.width()), dice.below(land.height())))
                .filter(at -> land.cost(at) != TileMap.BLOCKED && !at.equals(land.start()))
                .distinct()
                .limit(mounds)
                .forEach(at -> draft.place(at, new Feature.Mound()));
        return draft.snapshot();
    }
}
