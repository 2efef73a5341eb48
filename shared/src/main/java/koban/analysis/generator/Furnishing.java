package koban.analysis.generator;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.rules.dice.Dice;

/** Puts down what makes for choices: rewards that lie off the roads, and a price on some of the easy ways. */
final class Furnishing {
    private final Landscape land;
    private final Dice dice;

    /** 0 on an easy map, and 2 on a hard one. */
    private final int spite;

    Furnishing(Landscape land, Difficulty difficulty) {
        this.land = land;
        dice = land.dice;
        spite = difficulty.ordinal();
    }

    void furnish() {
        placeRumour();
        placeBonuses();
        placePenalties();
    }

    /** They are large and lie in rough ground, so fetching one takes a sum. */
    void placeSupplies() {
        int size = Math.max(6, (land.area.width() + land.area.height()) / 3) + spite;
        land.put(Math.min(2, land.onePer(150)), 7, this::isDry, () -> food(size, size * 3 / 2, false));
    }

    /** A sign by the start, which tells truly of a hidden bonus. */
    private void placeRumour() {
        List<Pos> posts = land.around(land.start, 1).stream()
                .filter(tile -> isRoad(tile) && land.isFree(tile))
                .toList();
        List<Pos> doors = land.shuffled(tile -> tile.stepsTo(land.start) > 4
                && isRoad(tile)
                && land.features.get(tile.plus(0, -1)) instanceof Feature.Landmark);
        if (!posts.isEmpty()
                && !doors.isEmpty()
                && land.features.get(doors.get(0).plus(0, -1)) instanceof Feature.Landmark host) {
            String rumour = "Travellers leave food on the road just south of " + host.name() + ".";
            land.features.putAll(Map.of(posts.get(0), new Feature.Sign(rumour), doors.get(0), food(8, 12, true)));
        }
    }

    private void placeBonuses() {
        land.put(land.onePer(130 + 60 * spite), 6, this::isDry, () -> food(4, 8, true));
        land.put(land.onePer(300), 10, this::isDry, () -> new Feature.Bonus(0, 10 * dice.between(4, 9), true));
    }

    /** Few take energy, on a map of any size: each in view lengthens the proof, and each hidden one adds to the reserve. */
    private void placePenalties() {
        Predicate<Pos> bridge = tile -> land.at(tile) == GroundRole.BRIDGE;
        land.put(spite == 0 ? 0 : few(500), 14, bridge, () -> trap(3 + 2 * spite, 6 + 2 * spite, false));
        land.put(few(400), 9, this::isRoad, () -> trap(4, 7, false));
        land.put(land.tiles.size() < 100 ? 0 : few(500), 5, this::isRoad, () -> trap(2, 4, true));
        land.put(spite == 0 ? 0 : land.onePer(400), 10, this::isRoad, () -> new Feature.Penalty(0, 50, false, true));
        // In plain view: a hidden one would decide the game by luck alone.
        land.put(spite < 2 ? 0 : few(600), 12, this::isRoad, () -> new Feature.Penalty(0, 0, true, false));
    }

    private int few(int onePerTiles) {
        return Math.min(3, land.onePer(onePerTiles));
    }

    private Feature food(int least, int most, boolean hidden) {
        return new Feature.Bonus(dice.between(least, most), 0, hidden);
    }

    private Feature trap(int least, int most, boolean hidden) {
        return new Feature.Penalty(dice.between(least, most), 0, false, hidden);
    }

    private boolean isDry(Pos tile) {
        return land.at(tile).isDry();
    }

    private boolean isRoad(Pos tile) {
        return land.at(tile) == GroundRole.ROAD;
    }
}
