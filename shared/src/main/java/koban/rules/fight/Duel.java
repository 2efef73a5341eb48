package koban.rules.fight;

import koban.content.Effect;
import koban.content.Guardian;
import koban.rules.chest.Offer;
import koban.rules.gear.Gear;

/** A fight between two turns. */
public record Duel(Strength strength, int hp, int turn, boolean countering, int venom) {
    private static final int BASE_ATTACK = 10;
    private static final int COUNTER_PERCENT = 200;
    private static final int GUARDED_PERCENT = 25;

    public static Duel against(Strength strength) {
        return new Duel(strength, strength.maxHp(), 0, false, 0);
    }

    public static int attack(Gear gear) {
        return BASE_ATTACK + gear.total(Effect.ATTACK);
    }

    public Guardian guardian() {
        return strength.guardian();
    }

    /** The turn as the player is shown it. The turn is played from these same numbers, so they are exact. */
    public Offer.Fight offer(Gear gear, int avatarHp) {
        Guardian.Move move = guardian().round().get(turn % guardian().round().size());
        int damage = strength.blow(move, gear);
        int strike = (int) ((long) attack(gear) * move.strikePercent() * (countering ? COUNTER_PERCENT : 100) / 10_000);
        int partingBlow = Math.min(avatarHp - 1, strength.blow(Guardian.Move.JAB, gear));
        int guarded = (damage * GUARDED_PERCENT + 99) / 100;
        return new Offer.Fight(
                guardian(), hp, strength.maxHp(), move, damage, guarded, strike, countering, venom, partingBlow);
    }
}
