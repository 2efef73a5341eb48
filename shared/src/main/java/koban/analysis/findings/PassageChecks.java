package koban.analysis.findings;

import static koban.analysis.findings.Severity.ERROR;
import static koban.analysis.findings.Severity.WARNING;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.Placed;
import koban.map.TileMap;

/** Checks that gates can be opened, that keys open something, and that portals lead somewhere. */
record PassageChecks(TileMap map, Access access, List<Finding> found) {
    void run(List<Placed> features) {
        for (Placed placed : map.blockedPortals()) {
            Pos to = ((Feature.Portal) placed.feature()).to();
            String message = "This portal leads to " + to + ", which is blocked, so the map cannot be played.";
            found.add(new Finding(FindingCode.PORTAL_BLOCKED, ERROR, message, placed.at(), TileFixes.clearGround(to)));
        }
        Set<KeyColor> named = EnumSet.noneOf(KeyColor.class);
        for (Placed placed : access.shutGates) {
            KeyColor color = ((Feature.Gate) placed.feature()).color();
            if (named.add(color)) {
                String message = "This gate never opens: no " + color.id() + " key can be reached.";
                found.add(new Finding(
                        FindingCode.GATE_WITHOUT_KEY, WARNING, message, placed.at(), TileFixes.addKey(color)));
            }
        }
        Set<KeyColor> locks = EnumSet.noneOf(KeyColor.class);
        for (Placed placed : features) {
            if (placed.feature() instanceof Feature.Gate gate) {
                locks.add(gate.color());
            }
        }
        for (Placed placed : features) {
            if (placed.feature() instanceof Feature.Key key && !locks.contains(key.color())) {
                useless(
                        placed.at(),
                        "This key opens nothing: there is no " + key.color().id() + " gate.");
            } else if (placed.feature() instanceof Feature.Portal portal
                    && portal.to().equals(placed.at())) {
                useless(placed.at(), "This portal leads to its own tile.");
            }
        }
    }

    private void useless(Pos at, String message) {
        found.add(new Finding(FindingCode.NO_EFFECT, WARNING, message, at, TileFixes.remove(at)));
    }
}
