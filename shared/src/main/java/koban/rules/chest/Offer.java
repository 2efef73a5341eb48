package koban.rules.chest;

import java.util.List;
import koban.content.Guardian;
import koban.content.Item;
import koban.map.Odds;
import org.jspecify.annotations.Nullable;

/** The choice that the chest underfoot puts to the player. Prices and damage are exact, items included. */
public sealed interface Offer {
    /** A locked chest, whose {@code items} are null until revealed. */
    record Locked(int choices, int revealCost, @Nullable List<Item> items) implements Offer {}

    /** A hunter chest: fight its guardian, or roll the dice. The jab and the smash are the guardian's two usual blows. */
    record Hunter(Guardian guardian, int guardianHp, int jab, int smash, Odds odds, int trapDamage) implements Offer {}

    /**
     * A fight under way.
     *
     * @param damage what the next move does to an avatar that does not guard
     * @param guardedDamage what it does to one that guards
     * @param strikeDamage what a strike does in this turn
     * @param countering whether the avatar has just guarded, which strengthens that strike
     * @param venom what the guardian loses every turn
     */
    record Fight(
            Guardian guardian,
            int hp,
            int maxHp,
            Guardian.Move nextMove,
            int damage,
            int guardedDamage,
            int strikeDamage,
            boolean countering,
            int venom,
            int fleeDamage)
            implements Offer {}
}
