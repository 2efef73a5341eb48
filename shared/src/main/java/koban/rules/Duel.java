package koban.rules;

import koban.map.Settings;
import koban.rules.items.Effect;
import koban.rules.items.Gear;

/** A fight between two turns. */
record Duel(Guardian guardian, int hp, int turn, boolean countering, int venom) {
    private static final int BASE_ATTACK = 10;
    private static final int COUNTER_PERCENT = 200;
    private static final int GUARDED_PERCENT = 25;

    static Duel against(Guardian guardian, Settings settings) {
        return new Duel(guardian, guardian.maxHp(settings), 0, false, 0);
    }

    static int attack(Gear gear) {
        return BASE_ATTACK + gear.total(Effect.ATTACK);
    }

    /** The turn as the player is shown it. The turn is played from these same numbers, so they are exact. */
    Offer.Fight offer(Avatar avatar, Settings settings) {
        Guardian.Move move = guardian.move(turn);
        int damage = blow(move, avatar.gear(), settings);
        int strike = attack(avatar.gear()) * move.strikePercent() * (countering ? COUNTER_PERCENT : 100) / 10_000;
        int partingBlow = Math.min(avatar.hp() - 1, blow(Guardian.Move.JAB, avatar.gear(), settings));
        int guarded = (damage * GUARDED_PERCENT + 99) / 100;
        return new Offer.Fight(
                guardian, hp, guardian.maxHp(settings), move, damage, guarded, strike, countering, venom, partingBlow);
    }

    /** Defence softens a blow, but never stops one. */
    private int blow(Guardian.Move move, Gear gear, Settings settings) {
        int damage = guardian.damage(move, settings);
        return damage == 0 ? 0 : Math.max(1, damage - gear.total(Effect.DEFENCE));
    }
}
