package koban.map;

import java.util.ArrayList;
import java.util.List;

/** What every game on a map asks about all of its features, counted once. */
record FeatureCensus(long reserve, boolean hidesWayBack, List<Placed> blockedPortals) {
    static FeatureCensus of(TileMap map) {
        long reserve = 0;
        boolean hidesWayBack = false;
        List<Placed> blockedPortals = new ArrayList<>();
        for (Placed placed : map.features()) {
            if (placed.feature() instanceof Feature.Penalty penalty && penalty.hidden()) {
                reserve += penalty.energy();
                hidesWayBack |= penalty.toStart();
            } else if (placed.feature() instanceof Feature.Portal portal && map.cost(portal.to()) == TileMap.BLOCKED) {
                blockedPortals.add(placed);
            }
        }
        return new FeatureCensus(reserve, hidesWayBack, List.copyOf(blockedPortals));
    }
}
