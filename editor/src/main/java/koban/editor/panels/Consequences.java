package koban.editor.panels;

import java.util.ArrayList;
import java.util.List;
import koban.fields.Range;
import koban.format.text.Numbers;
import koban.map.Odds;
import koban.map.Settings;
import koban.rules.chest.Formulas;

/** What a map's settings lead to, in a line or two each. */
final class Consequences {
    private Consequences() {}

    static String danger(Settings settings) {
        return "The hunt needs %d pieces. A trap takes %d%% of HP (%d)."
                .formatted(
                        Formulas.piecesNeeded(settings),
                        Formulas.trapPercent(settings),
                        Formulas.trapDamage(settings, settings.hp()));
    }

    static String wealth(Settings settings) {
        Formulas.Reward reward = Formulas.huntReward(settings);
        List<String> prizes = new ArrayList<>();
        reward.items().forEach(kind -> prizes.add(kind.id().replace('-', ' ')));
        if (reward.ryo() > 0) {
            prizes.add(reward.ryo() + " ryo");
        }
        int artifacts = Formulas.artifactPercent(settings);
        Range ryo = Formulas.ryoBonus(settings);
        return "The hunt pays: %s. A locked chest holds %d cards%s and %d–%d ryo."
                .formatted(
                        String.join(" + ", prizes),
                        Formulas.choices(settings),
                        artifacts == 0 ? "" : " (" + artifacts + "% artifacts)",
                        ryo.min(),
                        ryo.max());
    }

    static String floor(Settings settings) {
        return "Revealing a chest costs " + Formulas.revealCost(settings)
                + " chakra. Deeper floors have stronger guardians and more ryo.";
    }

    static String chakra(Settings settings) {
        int reveals = settings.chakra() / Formulas.revealCost(settings);
        return reveals == 0
                ? "Too little to reveal a chest."
                : "Enough to reveal " + Numbers.counted(reveals, "chest") + ".";
    }

    static String exchange(Settings settings) {
        if (settings.exchange() == 0) {
            return "Energy cannot be bought.";
        }
        Range ryo = Formulas.ryoBonus(settings);
        return "Ryo for one energy. A locked chest buys %d–%d."
                .formatted(ryo.min() / settings.exchange(), ryo.max() / settings.exchange());
    }

    static String timer(Settings settings) {
        Integer seconds = settings.timer();
        return seconds == null ? "" : "Seconds. The game is lost after " + Numbers.clock(seconds) + ".";
    }

    static String sight(Settings settings) {
        Integer steps = settings.sight();
        return steps == null ? "" : "Fog hides what is more than " + Numbers.counted(steps, "step") + " away.";
    }

    static String ruins(Settings settings) {
        Odds odds = settings.odds();
        return "A ruin holds a chest %d%% of the time, and %d%% during the hunt."
                .formatted(odds.ruin(), odds.ruin() + odds.huntBoost());
    }
}
