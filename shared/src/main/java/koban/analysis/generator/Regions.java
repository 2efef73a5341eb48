package koban.analysis.generator;

import java.util.List;
import java.util.function.ToDoubleFunction;
import koban.geometry.Pos;

/** Lays out the dry land: heights with wooded feet, which frame the map, and woods and groves between them. */
final class Regions {
    private Regions() {}

    static void paint(Landscape land) {
        ToDoubleFunction<Pos> relief = field(land, 5);
        double rim = Math.max(1, Math.min(land.area.width(), land.area.height()) / 7.0);
        ToDoubleFunction<Pos> height =
                tile -> relief.applyAsDouble(tile) + 0.25 * rim / (rim + land.stepsFromEdge(tile));
        cover(land, GroundRole.HEIGHTS, land.dice.between(8, 14), height);
        cover(land, GroundRole.WOOD, land.dice.between(10, 15), height);
        cover(land, GroundRole.WOOD, land.dice.between(6, 12), field(land, 4));
        cover(land, GroundRole.GROVE, land.dice.between(9, 15), field(land, 3.5));
        tidy(land);
    }

    /** Clears the lone tiles that noise leaves, which read as dirt and not as landscape. */
    static void tidy(Landscape land) {
        for (Pos tile : land.tiles) {
            GroundRole ground = land.at(tile);
            boolean patch = ground.isField() || ground == GroundRole.MARSH || ground == GroundRole.HEIGHTS;
            if (patch && land.beside(tile, other -> other == ground) == 0) {
                land.set(
                        tile,
                        land.beside(tile, other -> other == GroundRole.WOOD) > 2 ? GroundRole.WOOD : GroundRole.OPEN);
            }
        }
    }

    /** Patches of some size, which on a large map gather into wider regions. */
    private static ToDoubleFunction<Pos> field(Landscape land, double size) {
        Noise broad = new Noise(land.dice.nextLong(), size * Math.max(3, Math.sqrt(land.tiles.size()) / 50));
        Noise patches = new Noise(land.dice.nextLong(), size);
        double breadth = Math.min(0.65, (land.area.width() + land.area.height()) / 150.0);
        return tile -> breadth * broad.at(tile) + (1 - breadth) * patches.at(tile);
    }

    /** Gives a share of the map to a ground: the open tiles where a field is highest. */
    private static void cover(Landscape land, GroundRole ground, int percent, ToDoubleFunction<Pos> field) {
        List<Pos> sample = land.sample().toList();
        double[] values = sample.stream()
                .filter(tile -> land.at(tile) == GroundRole.OPEN)
                .mapToDouble(field)
                .sorted()
                .toArray();
        double level = values[values.length - Math.max(1, sample.size() * percent / 100)];
        for (Pos tile : land.tiles) {
            if (land.at(tile) == GroundRole.OPEN && field.applyAsDouble(tile) >= level) {
                land.set(tile, ground);
            }
        }
    }
}
