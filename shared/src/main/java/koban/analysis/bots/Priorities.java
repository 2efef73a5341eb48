package koban.analysis.bots;

import koban.fields.Range;
import koban.map.Feature;
import koban.map.Placed;
import koban.rules.PlayerView;
import koban.rules.chest.Formulas;
import koban.rules.chest.Hunt;

/** What draws a bot off its search, and what it has to spend. */
final class Priorities {
    /** A detour is walked there and partly back, so it must pay more than the way there costs. */
    private static final double DETOUR = 0.6;

    // The share of its energy that an adventurer will spend on the way to a chest, beyond what the ryo buys back.
    private static final double FOR_A_PIECE = 0.12;
    private static final double FOR_AN_ITEM = 0.04;

    /** The share of chests that are taken to be unguarded, and so to pay whatever the guardians' strength. */
    private static final double UNGUARDED = 0.2;

    private final boolean adventurous;
    private boolean daunted;

    Priorities(boolean adventurous) {
        this.adventurous = adventurous;
    }

    boolean isAdventurous() {
        return adventurous;
    }

    /** Whether pieces of the map have nothing left to tell. */
    static boolean knowsTheSpot(PlayerView view) {
        return view.treasure() != null
                || (view.settings().sight() == null && view.mounds().size() == 1);
    }

    /** Notes whether the last guardian was too strong. The dice pay no ryo, so chests are then worth far less. */
    void setDaunted(boolean value) {
        daunted = value;
    }

    /** The energy that the bot has, or would buy. */
    int purse(PlayerView view) {
        return view.energy() + (adventurous ? view.buyableEnergy() : 0);
    }

    boolean isDrawnTo(Feature feature) {
        return feature instanceof Feature.Bonus
                || (adventurous && (feature instanceof Feature.Chest || feature instanceof Feature.Ruin));
    }

    /** The most energy that the bot would spend on the way to a feature that it is drawn to. */
    double reach(PlayerView view, Placed placed) {
        int x = placed.at().x();
        int y = placed.at().y();
        if (view.isSpent(x, y)) {
            return 0;
        }
        return placed.feature() instanceof Feature.Bonus bonus
                ? forBonus(view, bonus)
                : forChest(view) * (view.hasChest(x, y) ? 1 : ruinChance(view));
    }

    private double forBonus(PlayerView view, Feature.Bonus bonus) {
        double room = view.settings().maxEnergy() - view.energy();
        return Math.min(DETOUR * bonus.energy(), room * DETOUR / (1 - DETOUR)) + DETOUR * buys(view, bonus.ryo());
    }

    private double forChest(PlayerView view) {
        Range ryo = Formulas.ryoBonus(view.settings());
        double share = knowsTheSpot(view) ? FOR_AN_ITEM : FOR_A_PIECE;
        double paid = daunted && !knowsTheSpot(view) ? UNGUARDED : 1;
        return paid * DETOUR * buys(view, (ryo.min() + ryo.max()) / 2) + share * purse(view);
    }

    private double buys(PlayerView view, int ryo) {
        double bought = !adventurous || view.energyPrice() == 0 ? 0 : (double) ryo / view.energyPrice();
        Integer forSale = view.energyForSale();
        return forSale == null ? bought : Math.min(bought, forSale - view.buyableEnergy());
    }

    private static double ruinChance(PlayerView view) {
        Hunt hunt = view.hunt();
        int boost =
                hunt == null || hunt.isComplete() ? 0 : view.settings().odds().huntBoost();
        return (view.settings().odds().ruin() + boost) / 100.0;
    }
}
