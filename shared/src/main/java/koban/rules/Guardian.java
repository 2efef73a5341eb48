package koban.rules;

import static koban.rules.Guardian.Move.BRACE;
import static koban.rules.Guardian.Move.GATHER;
import static koban.rules.Guardian.Move.JAB;
import static koban.rules.Guardian.Move.SMASH;

import java.util.List;
import koban.map.Settings;

/** Who guards a hunter chest. Each repeats its own round of moves. */
public enum Guardian {
    TOAD(105, 100, JAB, GATHER, SMASH, JAB),
    TENGU(90, 100, JAB, JAB, SMASH),
    KITSUNE(90, 105, JAB, SMASH, BRACE, JAB),
    GOLEM(110, 105, BRACE, SMASH, BRACE, JAB),
    ONI(110, 100, GATHER, SMASH, JAB, SMASH);

    // By danger, on floor 1. Tuned by simulation to the table in docs/bots.md.
    private static final int[] HP = {52, 58, 64, 70, 76, 82, 88};
    private static final int[] JAB_DAMAGE = {7, 8, 10, 11, 13, 14, 16};
    private static final int PERCENT_MORE_A_FLOOR = 4;

    public enum Move {
        /** A light blow. */
        JAB(100, 100),
        /** A heavy blow, best guarded. */
        SMASH(260, 100),
        /** No blow, and wide open to a strike. */
        GATHER(0, 150),
        /** A weak blow from behind a guard that halves a strike. */
        BRACE(60, 50);

        private final int damagePercent;
        private final int strikePercent;

        Move(int damagePercent, int strikePercent) {
            this.damagePercent = damagePercent;
            this.strikePercent = strikePercent;
        }

        /** How much of a strike lands while the guardian makes this move. */
        int strikePercent() {
            return strikePercent;
        }
    }

    private final int hpPercent;
    private final int damagePercent;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Move> round;

    Guardian(int hpPercent, int damagePercent, Move... round) {
        this.hpPercent = hpPercent;
        this.damagePercent = damagePercent;
        this.round = List.of(round);
    }

    Move move(int turn) {
        return round.get(turn % round.size());
    }

    int maxHp(Settings settings) {
        return scaled(HP, hpPercent * 100, settings);
    }

    /** Before the avatar's defence. */
    int damage(Move move, Settings settings) {
        return scaled(JAB_DAMAGE, damagePercent * move.damagePercent, settings);
    }

    private static int scaled(int[] byDanger, int perTenThousand, Settings settings) {
        long floorPercent = 100 + PERCENT_MORE_A_FLOOR * (settings.floor() - 1L);
        return (int) (floorPercent * byDanger[settings.danger() - 1] * perTenThousand / 1_000_000);
    }
}
