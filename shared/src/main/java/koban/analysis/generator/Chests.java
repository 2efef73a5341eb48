package koban.analysis.generator;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Odds;
import koban.map.Settings;
import koban.rules.chest.Formulas;

/** Makes chests a matter of choice: by where they lie, and by how little the avatar has to meet them with. */
final class Chests {
    private static final int LOOKS = 60;

    /** By danger. The first guardian can be beaten, and the last seldom. */
    private static final List<Integer> HP = List.of(35, 42, 60, 70, 85, 95, 100);

    private static final Odds KIND_DIE = new Odds(20, 25, 55, 25, 25);

    private Chests() {}

    /** Chakra pays for a reveal or for a fight's jutsu, and not for both. */
    static Settings tune(Settings settings) {
        return settings.with(Settings.HP, HP.get(settings.danger() - 1))
                .with(Settings.CHAKRA, Formulas.revealCost(settings) + 8)
                .with(Settings.ODDS, KIND_DIE);
    }

    /** Enough for the hunt lie a step or two off the blind plan's ways. The others may not be worth the walk. */
    static void place(Landscape land, Settings settings, List<List<Pos>> ways) {
        Set<Pos> trodden = new HashSet<>();
        ways.forEach(trodden::addAll);
        int pieces = Formulas.piecesNeeded(settings);
        List<Pos> wayside = new ArrayList<>();
        for (int look = 0; look < LOOKS && wayside.size() <= pieces; look++) {
            land.siteNear(land.dice.pick(land.dice.pick(ways)), 1 + 2 * look / LOOKS)
                    .filter(site -> !trodden.contains(site))
                    .ifPresent(site -> {
                        land.features.put(site, new Feature.Chest(wayside.size() == pieces));
                        wayside.add(site);
                    });
        }
        int apart = Math.min(6, 1 + land.tiles.size() / 50);
        Predicate<Pos> field = tile -> land.at(tile).isField();
        int more = Math.max(pieces - wayside.size(), land.onePer(130));
        land.put(more, apart, field, () -> new Feature.Chest(false));
        land.put(land.features.containsValue(new Feature.Chest(true)) ? 0 : 1, apart, field, () -> new Feature.Chest(true));
        land.put(land.onePer(250), apart, field, Feature.Ruin::new);
    }
}
