package koban.analysis.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Odds;
import koban.map.Settings;
import koban.rules.chest.Formulas;

/** Makes chests a matter of choice: by where they lie, and by how little the avatar has to meet them with. */
final class ChestPlan {
    /** By danger. The first guardian can be beaten, and the last seldom. */
    private static final List<Integer> HP = List.of(35, 42, 60, 70, 85, 95, 100);

    private static final Odds KIND_DIE = new Odds(20, 25, 55, 25, 25);

    private static final List<String> PRIZES = List.of("dragon-claw", "tortoise-shell", "thorn-mail");
    private static final List<String> TRIFLES = List.of("rice-cake", "green-tea", "prayer-beads");

    private ChestPlan() {}

    /** Chakra pays for a reveal or for a fight's jutsu, and not for both. */
    static Settings tune(Settings settings) {
        return settings.with(Settings.HP, HP.get(settings.danger() - 1))
                .with(Settings.CHAKRA, Formulas.revealCost(settings, Feature.Chest.MOST_CARDS))
                .with(Settings.ODDS, KIND_DIE);
    }

    /**
     * A locked chest and then enough for the hunt lie beside the blind plan's longest way, early enough for their loot and
     * their pieces to be of use. The others may not be worth the walk.
     */
    static void place(Landscape land, Settings settings, List<List<Pos>> ways) {
        List<Pos> way = Collections.max(ways, Comparator.comparingInt(List::size));
        int wayside = 1 + Formulas.piecesNeeded(settings);
        int apart = Math.min(6, 1 + land.tiles.size() / 50);
        Predicate<Pos> field = tile -> land.at(tile).isField();
        for (int chest = 0; chest < wayside; chest++) {
            Feature feature = chest == 0 && land.dice.chance(50) ? gamble(land) : new Feature.Chest(chest == 0);
            beside(land, way.subList(chest * way.size() / (2 * wayside), way.size()))
                    .ifPresentOrElse(
                            site -> land.features.put(site, feature), () -> land.put(1, apart, field, () -> feature));
        }
        land.put(land.onePer(130), apart, field, () -> new Feature.Chest(false));
        land.put(land.onePer(400), apart, field, () -> new Feature.Chest(true));
        land.put(land.onePer(250), apart, field, Feature.Ruin::new);
    }

    /** Four cards, which no other chest has, of which only one matters. */
    private static Feature gamble(Landscape land) {
        List<String> cards = new ArrayList<>(TRIFLES);
        cards.add(land.dice.below(cards.size() + 1), land.dice.pick(PRIZES));
        return new Feature.Chest(true, cards, null, null);
    }

    /** The first easy tile by a way that has no other chest next to it. */
    private static Optional<Pos> beside(Landscape land, List<Pos> way) {
        return way.stream()
                .flatMap(tile -> land.around(tile, 1).stream())
                .filter(tile -> land.isFree(tile)
                        && (land.at(tile) == GroundRole.OPEN || land.at(tile) == GroundRole.ROAD)
                        && tile.stepsTo(land.start) > 1
                        && land.around(tile, 1).stream()
                                .noneMatch(near -> land.features.get(near) instanceof Feature.Chest))
                .findFirst();
    }
}
