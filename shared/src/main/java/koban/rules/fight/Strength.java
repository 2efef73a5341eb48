package koban.rules.fight;

import koban.content.Effect;
import koban.content.Guardian;
import koban.map.Settings;
import koban.rules.gear.Gear;

/** How strong a guardian is on a map, against an avatar that holds some pieces. */
public record Strength(Guardian guardian, Settings settings, int pieces) {
    // By danger, on floor 1. Tuned by simulation to the table in docs/bots.md.
    private static final int[] HP = {55, 66, 69, 71, 73, 75, 79};
    private static final int[] JAB_TENTHS = {75, 80, 95, 120, 150, 170, 195};
    private static final int PERCENT_MORE_A_FLOOR = 4;
    /** Every win pays in loot. Against guardians that did not grow too, nobody would ever need the dice. */
    private static final int PERCENT_MORE_A_PIECE = 40;

    public int maxHp() {
        return Math.max(1, scaled(HP, guardian.hp() * 100));
    }

    /** Defence softens a blow, but never stops one. */
    public int blow(Guardian.Move move, Gear gear) {
        int damage = scaled(JAB_TENTHS, guardian.damage() * move.damagePercent() / 10);
        return move.damagePercent() == 0 ? 0 : Math.max(1, damage - gear.total(Effect.DEFENCE));
    }

    private int scaled(int[] byDanger, int perTenThousand) {
        long floorPercent = 100 + PERCENT_MORE_A_FLOOR * (settings.floor() - 1L);
        long piecePercent = 100 + (long) PERCENT_MORE_A_PIECE * pieces;
        return (int) (floorPercent * piecePercent * byDanger[settings.danger() - 1] * perTenThousand / 100_000_000);
    }
}
