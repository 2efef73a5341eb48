package koban.editor.panels;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import koban.fields.Field;
import koban.fields.Range;
import koban.format.text.Numbers;
import koban.map.Odds;
import koban.map.Settings;
import koban.rules.chest.Formulas;

/** What a map's settings lead to, in a line or two each. */
final class Consequences {
    /** By the field that each stands under. */
    static final Map<Field<?, ?>, Function<Settings, String>> NOTES = Map.ofEntries(
            Map.entry(Settings.DANGER, Consequences::danger),
            Map.entry(Settings.WEALTH, Consequences::wealth),
            Map.entry(Settings.FLOOR, Consequences::floor),
            Map.entry(Settings.CHAKRA, Consequences::chakra),
            Map.entry(Settings.EXCHANGE, Consequences::exchange),
            Map.entry(Settings.TIMER, Consequences::timer),
            Map.entry(Settings.SIGHT, Consequences::sight),
            Map.entry(Odds.PIECE, settings -> "The die of a hunter chest. The three are kept at 100."),
            Map.entry(Odds.HUNT_BOOST, Consequences::ruins),
            Map.entry(
                    Settings.NEXT,
                    settings -> "In a campaign, the file that a win leads on to, from this map's folder."));

    private Consequences() {}

    private static String danger(Settings settings) {
        return "The hunt needs %d pieces. A trap takes %d%% of HP (%d)."
                .formatted(
                        Formulas.piecesNeeded(settings),
                        Formulas.trapPercent(settings),
                        Formulas.trapDamage(settings, settings.hp()));
    }

    private static String wealth(Settings settings) {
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

    private static String floor(Settings settings) {
        return "Revealing a chest costs " + Formulas.revealCost(settings)
                + " chakra. Deeper floors have stronger guardians and more ryo.";
    }

    private static String chakra(Settings settings) {
        int reveals = settings.chakra() / Formulas.revealCost(settings);
        return reveals == 0
                ? "Too little to reveal a chest."
                : "Enough to reveal " + Numbers.counted(reveals, "chest") + ".";
    }

    private static String exchange(Settings settings) {
        if (settings.exchange() == 0) {
            return "Energy cannot be bought.";
        }
        Range ryo = Formulas.ryoBonus(settings);
        return "Ryo for one energy. A locked chest buys %d–%d."
                .formatted(ryo.min() / settings.exchange(), ryo.max() / settings.exchange());
    }

    private static String timer(Settings settings) {
        Integer seconds = settings.timer();
        return seconds == null ? "" : "Seconds. The game is lost after " + Numbers.clock(seconds) + ".";
    }

    private static String sight(Settings settings) {
        Integer steps = settings.sight();
        return steps == null ? "" : "Fog hides what is more than " + Numbers.counted(steps, "step") + " away.";
    }

    private static String ruins(Settings settings) {
        Odds odds = settings.odds();
        return "A ruin holds a chest %d%% of the time, and %d%% during the hunt."
                .formatted(odds.ruin(), odds.ruin() + odds.huntBoost());
    }
}
