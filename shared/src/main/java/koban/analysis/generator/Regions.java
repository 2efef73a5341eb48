package koban.analysis.generator;

import java.util.List;
import java.util.function.ToDoubleFunction;
import koban.map.Pos;

/** Lays out the dry land: heights with wooded feet, which frame the map, and woods and groves between them. */
final class Regions {
    private Regions() {}

    static void paint(Land land) {
        ToDoubleFunction<Pos> relief = field(land, 5);
        double rim = Math.max(1, Math.min(land.area.width(), land.area.height()) / 7.0);
        ToDoubleFunction<Pos> height =
                tile -> relief.applyAsDouble(tile) + 0.25 * rim / (rim + land.stepsFromEdge(tile));
        cover(land, Ground.HEIGHTS, land.dice.between(8, 14), height);
        cover(land, Ground.WOOD, land.dice.between(10, 15), height);
        cover(land, Ground.WOOD, land.dice.between(6, 12), field(land, 4));
        cover(land, Ground.GROVE, land.dice.between(9, 15), field(land, 3.5));
        tidy(land);
    }

    /** Clears the lone tiles that noise leaves, which read as dirt and not as landscape. */
    static void tidy(Land land) {
        for (Pos tile : land.tiles) {
            Ground ground = land.at(tile);
            boolean patch = ground.isField() || ground == Ground.MARSH || ground == Ground.HEIGHTS;
            if (patch && land.beside(tile, other -> other == ground) == 0) {
                land.set(tile, land.beside(tile, other -> other == Ground.WOOD) > 2 ? Ground.WOOD : Ground.OPEN);
            }
        }
    }

    /** Patches of some size, which on a large map gather into wider regions. */
    private static ToDoubleFunction<Pos> field(Land land, double size) {
        Noise broad = new Noise(land.dice.nextLong(), size * Math.max(3, Math.sqrt(land.tiles.size()) / 50));
        Noise patches = new Noise(land.dice.nextLong(), size);
        double breadth = Math.min(0.65, (land.area.width() + land.area.height()) / 150.0);
        return tile -> breadth * broad.at(tile) + (1 - breadth) * patches.at(tile);
    }

    /** Gives a share of the map to a ground: the open tiles where a field is highest. */
    private static void cover(Land land, Ground ground, int percent, ToDoubleFunction<Pos> field) {
        List<Pos> sample = land.sample().toList();
        double[] values = sample.stream()
                .filter(tile -> land.at(tile) == Ground.OPEN)
                .mapToDouble(field)
                .sorted()
                .toArray();
        double level = values[values.length - Math.max(1, sample.size() * percent / 100)];
        for (Pos tile : land.tiles) {
            if (land.at(tile) == Ground.OPEN && field.applyAsDouble(tile) >= level) {
                land.set(tile, ground);
            }
        }
    }
}
