package koban.analysis.findings;

import static koban.analysis.findings.Severity.NOTE;
import static koban.analysis.findings.Severity.WARNING;

import java.util.List;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.TileMap;

/** Checks that each feature can be met, and does something. */
record FeatureChecks(TileMap map, Access access, List<Finding> found) {
    void run(List<Placed> features) {
        for (Placed placed : features) {
            boolean checked = switch (placed.feature().kind()) {
                // The way to the treasure has checks of its own, and a landmark need only be seen.
                case TREASURE, LANDMARK -> false;
                case MOUND -> placed.at().equals(map.start());
                case BONUS, PENALTY, CHEST, RUIN, SIGN, KEY, GATE, PORTAL -> true;
            };
            if (checked) {
                checkPlace(placed.at(), placed.feature());
                checkEffect(placed.at(), placed.feature());
            }
        }
    }

    private void checkPlace(Pos at, Feature feature) {
        String subject = "This " + feature.type();
        if (map.cost(at) == TileMap.BLOCKED) {
            String message = subject + " is on a blocked tile, where nobody can step.";
            found.add(new Finding(FindingCode.FEATURE_BLOCKED, WARNING, message, at, TileFixes.clearGround(at)));
        } else if (at.equals(map.start())) {
            String message = subject + " is on the start. It does nothing until a player steps off and back on.";
            found.add(new Finding(FindingCode.FEATURE_ON_START, WARNING, message, at, TileFixes.moveOffStart(feature)));
        } else if (access.isCutOff(at)) {
            boolean chest = feature instanceof Feature.Chest || feature instanceof Feature.Ruin;
            found.add(new Finding(
                    chest ? FindingCode.UNREACHABLE_CHEST : FindingCode.UNREACHABLE_FEATURE,
                    chest ? WARNING : NOTE,
                    subject + " is walled in, or lies beyond "
                            + (access.shutGates.isEmpty() ? "the treasure." : "a gate that never opens."),
                    at,
                    TileFixes.openWay(at)));
        }
    }

    private void checkEffect(Pos at, Feature feature) {
        if (feature instanceof Feature.Bonus bonus && bonus.energy() == 0 && bonus.ryo() == 0) {
            found.add(
                    new Finding(FindingCode.NO_EFFECT, WARNING, "This bonus gives nothing.", at, TileFixes.remove(at)));
        } else if (feature instanceof Feature.Penalty penalty
                && penalty.energy() == 0
                && penalty.ryo() == 0
                && !penalty.toStart()) {
            found.add(new Finding(
                    FindingCode.NO_EFFECT, WARNING, "This penalty takes nothing.", at, TileFixes.remove(at)));
        }
    }
}
