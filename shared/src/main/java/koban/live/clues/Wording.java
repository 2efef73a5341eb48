package koban.live.clues;

import static koban.format.text.Numbers.counted;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import koban.rules.dice.Dice;

/** Puts clues into words, short enough for five to share a message. */
final class Wording {
    /** Landscape is not "made of" anything. */
    private static final Map<String, String> LANDSCAPE = Map.of(
            "water", "near the sound of water",
            "trees", "near the shade of trees",
            "blossom", "near falling blossom",
            "sand", "near the crunch of sand",
            "mud", "near the squelch of mud",
            "hills", "near the rise of hills",
            "flowers", "near the scent of flowers",
            "crops", "near the rustle of crops");

    private Wording() {}

    static String of(Fact fact, Dice dice) {
        if (fact instanceof Fact.Region region) {
            return one(dice, "Fortune favours %s…", "I slumber somewhere in %s…", "Turn your boots to %s…")
                    .formatted(place(region));
        }
        if (fact instanceof Fact.Material material) {
            String near = LANDSCAPE.getOrDefault(material.name(), "near something made of " + material.name());
            Fact.Region region = material.region();
            return region == null ? "Look " + near + "…" : "In " + place(region) + ", look " + near + "…";
        }
        if (fact instanceof Fact.Bearing bearing) {
            Integer range = bearing.range();
            return one(dice, "I wait %s…", "Seek me %s…", "Gold glints %s…")
                    .formatted(bearing.point().word() + " of "
                            + bearing.anchor().name() + (range == null ? "" : ", within " + counted(range, "tile")));
        }
        if (fact instanceof Fact.Edge edge) {
            return "The world ends close by: I am within " + counted(edge.range(), "tile") + " of the "
                    + edge.side().word() + " edge…";
        }
        if (fact instanceof Fact.Ring ring) {
            String name = ring.anchor().name();
            return ring.least() == 0
                    ? one(dice, "I keep within %s of %s…", "Stray no more than %s from %s…")
                            .formatted(counted(ring.most(), "tile"), name)
                    : "A crow flies " + ring.least() + " to " + ring.most() + " tiles from " + name + " to me…";
        }
        return paces((Fact.Spot) fact);
    }

    private static String place(Fact.Region region) {
        return (region.far() ? "the far " : "the ") + region.side().word();
    }

    /** The walk from the anchor, such as "1 south" and "2 west". */
    static List<String> legs(Fact.Spot spot) {
        int east = spot.centre().x() - spot.anchor().at().x();
        int south = spot.centre().y() - spot.anchor().at().y();
        List<String> legs = new ArrayList<>();
        if (south != 0) {
            legs.add(Math.abs(south) + (south < 0 ? " north" : " south"));
        }
        if (east != 0) {
            legs.add(Math.abs(east) + (east < 0 ? " west" : " east"));
        }
        return legs;
    }

    private static String paces(Fact.Spot spot) {
        List<String> legs = legs(spot);
        String name = spot.anchor().name();
        String walk = legs.isEmpty() ? "Stand at " + name : "From " + name + " go " + String.join(" and ", legs);
        return walk + (spot.radius() == 0 ? ": there I am!" : ": I am within " + counted(spot.radius(), "tile") + "…");
    }

    private static String one(Dice dice, String... templates) {
        return dice.pick(List.of(templates));
    }
}
