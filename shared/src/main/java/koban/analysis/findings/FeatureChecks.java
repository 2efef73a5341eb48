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
        features.forEach(placed -> check(placed.at(), placed.feature()));
    }

    private void check(Pos at, Feature feature) {
        switch (feature.kind()) {
            // The way to the treasure has checks of its own, and a landmark need only be seen.
            case TREASURE, LANDMARK -> {}
            case MOUND -> {
                if (at.equals(map.start())) {
                    checkPlace(at, feature, false);
                }
            }
            case BONUS -> checkBonus(at, (Feature.Bonus) feature);
            case PENALTY -> checkPenalty(at, (Feature.Penalty) feature);
            case CHEST -> checkChest(at, (Feature.Chest) feature);
            case RUIN -> checkPlace(at, feature, true);
            case SIGN -> checkSign(at, (Feature.Sign) feature);
            default -> checkPlace(at, feature, false);
        }
    }

    private void checkPlace(Pos at, Feature feature, boolean chest) {
        String subject = "This " + feature.type();
        if (map.cost(at) == TileMap.BLOCKED) {
            String message = subject + " is on a blocked tile, where nobody can step.";
            found.add(new Finding(FindingCode.FEATURE_BLOCKED, WARNING, message, at, TileFixes.clearGround(at)));
        } else if (at.equals(map.start())) {
            String message = subject + " is on the start. It does nothing until a player steps off and back on.";
            found.add(new Finding(FindingCode.FEATURE_ON_START, WARNING, message, at, TileFixes.moveOffStart(feature)));
        } else if (access.isCutOff(at)) {

            found.add(new Finding(
                    chest ? FindingCode.UNREACHABLE_CHEST : FindingCode.UNREACHABLE_FEATURE,
                    chest ? WARNING : NOTE,
                    subject + " is walled in, or lies beyond "
                            + (access.shutGates.isEmpty() ? "the treasure." : "a gate that never opens."),
                    at,
                    TileFixes.openWay(at)));
        }
    }

    private void checkBonus(Pos at, Feature.Bonus bonus) {
        checkPlace(at, bonus, false);
        if (bonus.energy() == 0 && bonus.ryo() == 0 && bonus.text().isBlank()) {
            found.add(noEffect(at, "This bonus gives nothing."));
        }
    }

    private void checkPenalty(Pos at, Feature.Penalty penalty) {
        checkPlace(at, penalty, false);
        if (penalty.energy() == 0
                && penalty.ryo() == 0
                && !penalty.toStart()
                && penalty.text().isBlank()) {
            found.add(noEffect(at, "This penalty takes nothing."));
        }
    }

    private void checkSign(Pos at, Feature.Sign sign) {
        checkPlace(at, sign, false);
        if (sign.text().isBlank()) {
            found.add(noEffect(at, "This sign says nothing."));
        }
    }

    private void checkChest(Pos at, Feature.Chest chest) {
        checkPlace(at, chest, true);
        if (chest.locked() && chest.guardian() != null) {
            Placed guarded = new Placed(at, Feature.Chest.LOCKED.with(chest, false), map.art(at.x(), at.y()));
            found.add(new Finding(
                    FindingCode.NO_EFFECT,
                    WARNING,
                    "This chest is always locked, so nobody meets its guardian.",
                    at,
                    new Finding.Fix("Let it join the hunt", old -> old.edit(draft -> draft.place(guarded)))));
        }
    }

    private static Finding noEffect(Pos at, String message) {
        return new Finding(FindingCode.NO_EFFECT, WARNING, message, at, TileFixes.remove(at));
    }
}
