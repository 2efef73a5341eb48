package koban.rules.chest;

import static koban.content.Item.Kind.ARTIFACT;
import static koban.content.Item.Kind.COMPONENT;
import static koban.content.Item.Kind.RARE_COMPONENT;
import static koban.content.Item.Kind.SCROLL;

import java.util.List;
import koban.content.Item;
import koban.fields.Range;
import koban.map.Feature;
import koban.map.Settings;
import org.jspecify.annotations.Nullable;

/** What danger, wealth and floor lead to, before any item has a say. */
public final class Formulas {
    public static final int RYO_SPREAD = 50;

    // By pieces from 2, then by wealth band.
    private static final List<List<Reward>> REWARDS = List.of(
            List.of(pays(100, COMPONENT), pays(150, RARE_COMPONENT), pays(0, SCROLL), pays(0, ARTIFACT)),
            List.of(pays(150, RARE_COMPONENT), pays(200, SCROLL), pays(0, ARTIFACT), pays(0, ARTIFACT, SCROLL)),
            List.of(pays(200, SCROLL), pays(0, ARTIFACT), pays(300, ARTIFACT), pays(500, ARTIFACT, SCROLL)));
    private static final List<Integer> ARTIFACT_PERCENT = List.of(0, 5, 10, 20);

    /** What a whole treasure map pays. */
    public record Reward(List<Item.Kind> items, int ryo) {}

    private Formulas() {}

    public static int piecesNeeded(Settings settings) {
        return Math.min(4, 2 + (settings.danger() - 1) / 2);
    }

    public static boolean mayGivePiece(Settings settings, Feature feature) {
        return feature instanceof Feature.Chest chest
                ? !chest.locked()
                : feature instanceof Feature.Ruin
                        && settings.odds().ruin() + settings.odds().huntBoost() > 0;
    }

    /** A trap's damage in percent of maximum HP. */
    public static int trapPercent(Settings settings) {
        return 5 + 3 * settings.danger();
    }

    public static int trapDamage(Settings settings, int maxHp) {
        return maxHp * trapPercent(settings) / 100;
    }

    /** How many cards a locked chest holds. */
    public static int choices(Settings settings) {
        return settings.wealth() >= 5 ? 3 : 2;
    }

    /** The same for the chest on one tile, which may name its cards. */
    public static int choices(Settings settings, @Nullable Feature feature) {
        return feature instanceof Feature.Chest chest && chest.items() != null
                ? chest.items().size()
                : choices(settings);
    }

    public static int revealCost(Settings settings) {
        return revealCost(settings, choices(settings));
    }

    public static int revealCost(Settings settings, int choices) {
        return 10 + 2 * settings.floor() + 5 * choices;
    }

    /** The chance that a card of a locked chest is an artifact. */
    public static int artifactPercent(Settings settings) {
        return ARTIFACT_PERCENT.get(wealthBand(settings));
    }

    /** The least and the most ryo in a locked chest. */
    public static Range ryoBonus(Settings settings) {
        return new Range(ryoBonus(settings, 0), ryoBonus(settings, RYO_SPREAD));
    }

    public static int ryoBonus(Settings settings, int roll) {
        int halves = wealthBand(settings) + 1;
        return (50 + 10 * settings.floor() + roll) * halves / 2;
    }

    public static Reward huntReward(Settings settings) {
        return REWARDS.get(piecesNeeded(settings) - 2).get(wealthBand(settings));
    }

    /** 0 for wealth 1–2, 1 for 3–4, 2 for 5–6 and 3 for 7. */
    private static int wealthBand(Settings settings) {
        return (settings.wealth() - 1) / 2;
    }

    private static Reward pays(int ryo, Item.Kind... items) {
        return new Reward(List.of(items), ryo);
    }
}
