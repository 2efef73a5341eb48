package koban.live.clues;

import java.util.List;
import koban.live.ground.Anchor;

/** Puts clues into the fewest words, for a picture that has little room. */
final class Shorthand {
    private Shorthand() {}

    static String of(Fact fact) {
        if (fact instanceof Fact.Region region) {
            return "in the " + side(region);
        }
        if (fact instanceof Fact.Material material) {
            Fact.Region region = material.region();
            return "near " + material.name() + (region == null ? "" : ", " + side(region));
        }
        if (fact instanceof Fact.Bearing bearing) {
            Integer range = bearing.range();
            return bearing.point().word() + " of " + name(bearing.anchor())
                    + (range == null ? "" : ", within " + range);
        }
        if (fact instanceof Fact.Edge edge) {
            return "within " + edge.range() + " of " + edge.side().word() + " edge";
        }
        if (fact instanceof Fact.Ring ring) {
            return ring.least() == 0
                    ? "within " + ring.most() + " of " + name(ring.anchor())
                    : ring.least() + "–" + ring.most() + " from " + name(ring.anchor());
        }
        Fact.Spot spot = (Fact.Spot) fact;
        List<String> legs = Wording.legs(spot);
        String place = (legs.isEmpty() ? "at " : String.join(", ", legs) + " of ") + name(spot.anchor());
        return spot.radius() == 0 ? place + "!" : place + " ±" + spot.radius();
    }

    private static String side(Fact.Region region) {
        return (region.far() ? "far " : "") + region.side().word();
    }

    private static String name(Anchor anchor) {
        return anchor.name().replaceFirst("(?i)^the ", "");
    }
}
