package koban.analysis.findings;

import static koban.analysis.findings.Severity.WARNING;

import java.util.Comparator;
import java.util.List;
import koban.analysis.findings.Finding.Fix;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.chest.Formulas;

/** Checks that the hunt can be completed and a locked chest revealed. */
record ChestChecks(TileMap map, Access access, List<Finding> found) {
    void run(List<Placed> features) {
        List<Placed> inReach = features.stream()
                .filter(placed -> !access.isCutOff(placed.at()))
                .toList();
        inReach.stream()
                .filter(placed -> mayOfferChest(placed.feature(), map))
                // One card is no choice, so nobody needs to see it first.
                .filter(placed -> choices(placed) > 1)
                .max(Comparator.comparingInt(this::choices))
                .ifPresent(this::checkReveal);
        checkHunt(inReach.stream()
                .filter(placed -> Formulas.mayGivePiece(map.settings(), placed.feature()))
                .toList());
    }

    /** Whether a player who has met no other chest may find one here. */
    static boolean mayOfferChest(Feature feature, TileMap map) {
        return feature instanceof Feature.Chest
                || (feature instanceof Feature.Ruin && map.settings().odds().ruin() > 0);
    }

    private void checkHunt(List<Placed> sources) {
        int needed = Formulas.piecesNeeded(map.settings());
        boolean canStart = sources.stream().anyMatch(placed -> mayOfferChest(placed.feature(), map));
        if (canStart && sources.size() < needed) {
            String have = sources.size() == 1 ? "1 chest or ruin" : sources.size() + " chests and ruins";
            found.add(new Finding(
                    FindingCode.TOO_FEW_CHESTS,
                    WARNING,
                    "The hunt needs " + needed + " pieces, but only " + have + " can give one.",
                    sources.get(0).at(),
                    TileFixes.addChests(needed - sources.size())));
        }
    }

    private int choices(Placed chest) {
        return Formulas.choices(map.settings(), chest.feature());
    }

    private void checkReveal(Placed chest) {
        int cost = Formulas.revealCost(map.settings(), choices(chest));
        int chakra = map.settings().chakra();
        if (cost > chakra) {
            found.add(new Finding(
                    FindingCode.REVEAL_TOO_COSTLY,
                    WARNING,
                    "Revealing a locked chest costs " + cost + " chakra, and the avatar has only " + chakra + ".",
                    chest.at(),
                    new Fix("Set chakra to " + cost, old -> old.with(Settings.CHAKRA, cost))));
        }
    }
}
