package koban.analysis.findings;

import static koban.analysis.findings.Severity.ERROR;
import static koban.analysis.findings.Severity.WARNING;

import java.util.List;
import koban.geometry.Pos;
import koban.map.TileMap;

/** Checks the start, and the treasure or the mounds. */
record GoalChecks(TileMap map, Access access, List<Finding> found) {
    void run() {
        Pos start = map.start();
        if (map.cost(start) == TileMap.BLOCKED) {
            found.add(new Finding(
                    FindingCode.START_BLOCKED,
                    ERROR,
                    "The start is on a blocked tile, so the map cannot be played.",
                    start,
                    TileFixes.clearGround(start)));
        }
        Pos treasure = map.treasure();
        if (map.burials().isEmpty()) {
            found.add(new Finding(
                    FindingCode.NO_TREASURE,
                    ERROR,
                    "There is no treasure and no mound, so the map cannot be played.",
                    null,
                    TileFixes.hideTreasure("Hide one")));
        }
        map.burials().forEach(this::checkWay);
        if (treasure != null) {
            checkDistance(treasure);
        }
    }

    private void checkWay(Pos treasure) {
        if (map.cost(treasure) == TileMap.BLOCKED || access.isCutOff(treasure)) {
            String cause = map.cost(treasure) == TileMap.BLOCKED
                    ? "is on a blocked tile"
                    : access.shutGates.isEmpty() ? "is walled in" : "is walled in, or behind a gate that never opens";
            String subject = map.treasure() == null ? "This mound " : "The treasure ";
            found.add(new Finding(
                    FindingCode.NO_SURE_ROUTE,
                    ERROR,
                    subject + cause + ". No way leads to it from the start.",
                    treasure,
                    TileFixes.openWay(treasure)));
        }
    }

    private void checkDistance(Pos treasure) {
        int steps = treasure.stepsTo(map.start());
        if (steps <= 1) {
            String message = steps == 0
                    ? "The treasure is under the start. One step away and one back wins."
                    : "The treasure is next to the start. The first step may win.";
            found.add(new Finding(
                    FindingCode.TREASURE_NEAR_START,
                    WARNING,
                    message,
                    treasure,
                    TileFixes.hideTreasure("Move it away")));
        }
    }
}
