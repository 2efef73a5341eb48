package koban.rules;

import koban.content.Effect;
import koban.content.Guardian;
import koban.map.Settings;
import koban.rules.chest.Offer;

/** A fight between two turns. */
record Duel(Guardian guardian, int hp, int turn, boolean countering, int venom) {
    private static final int BASE_ATTACK = 10;
    private static final int COUNTER_PERCENT = 200;
    private static final int GUARDED_PERCENT = 25;

    static Duel against(Guardian guardian, Settings settings, int pieces) {
        return new Duel(guardian, guardian.maxHp(settings, pieces), 0, false, 0);
    }

    static int attack(Gear gear) {
        return BASE_ATTACK + gear.total(Effect.ATTACK);
    }

    /** The turn as the player is shown it. The turn is played from these same numbers, so they are exact. */
    Offer.Fight offer(Avatar avatar, Settings settings) {
        Guardian.Move move = guardian.move(turn);
        int damage = blow(move, avatar, settings);
        int strike = attack(avatar.gear()) * move.strikePercent() * (countering ? COUNTER_PERCENT : 100) / 10_000;
        int partingBlow = Math.min(avatar.hp() - 1, blow(Guardian.Move.JAB, avatar, settings));
        int guarded = (damage * GUARDED_PERCENT + 99) / 100;
        int maxHp = guardian.maxHp(settings, avatar.pieces());
        return new Offer.Fight(guardian, hp, maxHp, move, damage, guarded, strike, countering, venom, partingBlow);
    }

    /** Defence softens a blow, but never stops one. */
    int blow(Guardian.Move move, Avatar avatar, Settings settings) {
        int damage = guardian.damage(move, settings, avatar.pieces());
        return damage == 0 ? 0 : Math.max(1, damage - avatar.gear().total(Effect.DEFENCE));
    }
}
