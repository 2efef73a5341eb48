package koban.analysis.generator;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.chest.Formulas;
import koban.rules.dice.Dice;

/** Puts down what makes for choices: rewards that lie off the roads, and a price on some of the easy ways. */
final class Furnishing {
    private final Landscape land;
    private final Dice dice;

    /** 0 on an easy map, and 2 on a hard one. */
    private final int spite;

    /** On so small a map, features must stand side by side. */
    private final boolean cramped;

    Furnishing(Landscape land, Difficulty difficulty) {
        this.land = land;
        dice = land.dice;
        spite = difficulty.ordinal();
        cramped = land.tiles.size() < 80;
    }

    void furnish(Settings settings) {
        placeRumour();
        placeChests(Formulas.piecesNeeded(settings));
        placeBonuses();
        placePenalties();
    }

    /** Anywhere in the fields but near the start, so that knowing the generator tells a player little. */
    Optional<TileMap> hideTreasure(TileMap map) {
        int farthest = Math.max(land.start.x(), map.width() - 1 - land.start.x())
                + Math.max(land.start.y(), map.height() - 1 - land.start.y());
        int nearest =
                Math.max(farthest * (9 + spite) / 20, map.settings().warmth().get(2) + 1);
        return land.shuffled(tile -> land.isFree(tile) && isDry(tile) && tile.stepsTo(land.start) >= nearest).stream()
                .findFirst()
                .map(tile -> map.edit(draft -> draft.place(tile, new Feature.Treasure())));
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

    private void placeChests(int pieces) {
        int apart = Math.min(6, 1 + land.tiles.size() / 50);
        Predicate<Pos> wayside = tile -> land.at(tile).isField() && (cramped || !isNear(tile, 1, GroundRole::isRoad));
        if (!land.features.containsValue(new Feature.Chest(true))) {
            put(1, apart, wayside, () -> new Feature.Chest(true));
        }
        put(Math.max(pieces + (cramped ? 0 : 1), land.onePer(90)), apart, wayside, () -> new Feature.Chest(false));
        put(land.onePer(200), apart, wayside, Feature.Ruin::new);
    }

    /** What can be seen is large and lies in rough ground, so it takes a sum; what is hidden is a small windfall. */
    private void placeBonuses() {
        Predicate<Pos> rough = tile -> land.at(tile) == GroundRole.WOOD || land.at(tile) == GroundRole.GROVE;
        put(land.onePer(200), 9, rough.and(tile -> isNear(tile, 3, GroundRole::isRoad)), () -> food(10, 16, false));
        put(land.onePer(110 + 30 * spite), 6, tile -> isDry(tile) || isRoad(tile), () -> food(4, 8, true));
        put(land.onePer(300), 10, this::isDry, () -> new Feature.Bonus(0, 10 * dice.between(4, 9), true));
    }

    private void placePenalties() {
        Predicate<Pos> bridge = tile -> land.at(tile) == GroundRole.BRIDGE;
        put(spite == 0 ? 0 : land.onePer(500), 14, bridge, () -> trap(3 + 2 * spite, 6 + 2 * spite, false));
        put(land.onePer(400), 9, this::isRoad, () -> trap(4, 7, false));
        put(land.onePer(220 - 60 * spite), 5, this::isDry, () -> trap(3 + spite, 5 + 2 * spite, true));
        put(spite == 0 ? 0 : land.onePer(400), 10, this::isRoad, () -> new Feature.Penalty(0, 50, false, true));
        // In plain view: a hidden one would decide the game by luck alone.
        put(spite < 2 ? 0 : land.onePer(400), 12, this::isRoad, () -> new Feature.Penalty(0, 0, true, false));
    }

    private void put(int count, int apart, Predicate<Pos> fits, Supplier<Feature> feature) {
        int elbowRoom = cramped && apart <= 2 ? 0 : 1;
        Predicate<Pos> roomy = tile -> tile.stepsTo(land.start) > 1 + elbowRoom
                && land.around(tile, elbowRoom).stream().allMatch(land::isFree);
        land.scatter(count, apart, fits.and(roomy)).forEach(tile -> land.features.put(tile, feature.get()));
    }

    private Feature food(int least, int most, boolean hidden) {
        return new Feature.Bonus(dice.between(least, most), 0, hidden);
    }

    private Feature trap(int least, int most, boolean hidden) {
        return new Feature.Penalty(dice.between(least, most), 0, false, hidden);
    }

    private boolean isDry(Pos tile) {
        return land.at(tile).isField() || land.at(tile) == GroundRole.COURT;
    }

    private boolean isRoad(Pos tile) {
        return land.at(tile) == GroundRole.ROAD;
    }

    private boolean isNear(Pos tile, int steps, Predicate<GroundRole> wanted) {
        return land.around(tile, steps).stream().map(land::at).anyMatch(wanted);
    }
}
