package koban.editor.content;

import java.util.ArrayList;
import java.util.List;
import koban.analysis.bots.TrialFight;
import koban.content.Guardian;
import koban.content.Guardians;
import koban.format.text.Numbers;
import koban.map.Settings;
import koban.rules.chest.Formulas;

/** Says what a guardian costs. It plays many fights through, so it is not for the event thread. */
final class FightWords {
    private FightWords() {}

    static String cost(Settings map, Guardian guardian) {
        List<String> lines = new ArrayList<>();
        for (int pieces = 0; pieces < Formulas.piecesNeeded(map); pieces++) {
            lines.add((pieces == 0 ? "As the first guardian: " : "Holding " + Numbers.counted(pieces, "piece") + ": ")
                    + TrialFight.cost(map, guardian, pieces)
                            .map(cost -> cost.hp() + " of " + map.hp() + " HP and " + cost.chakra() + " chakra, in "
                                    + Numbers.counted(cost.turns(), "turn") + ".")
                            .orElse("no win was found without items."));
        }
        int[] usual = Guardians.all().stream()
                .flatMap(each -> TrialFight.cost(map, each, 0).stream())
                .mapToInt(TrialFight.Cost::hp)
                .sorted()
                .toArray();
        lines.add("\nThat is at danger " + map.danger() + " on floor " + map.floor() + ", fresh and with no items."
                + (usual.length < Guardians.all().size()
                        ? ""
                        : " A built-in guardian costs " + usual[0] + " to " + usual[usual.length - 1]
                                + " HP as the first."));
        return String.join("\n", lines);
    }
}
