package koban.content;

import static koban.content.Guardian.Move.BRACE;
import static koban.content.Guardian.Move.GATHER;
import static koban.content.Guardian.Move.JAB;
import static koban.content.Guardian.Move.SMASH;

import java.util.List;
import koban.map.Settings;

/** Who guards a hunter chest. Each repeats its own round of moves. */
public enum Guardian {
    TOAD(120, 120, JAB, GATHER, SMASH, JAB),
    TENGU(80, 75, JAB, JAB, SMASH),
    KITSUNE(70, 110, JAB, SMASH, BRACE, JAB),
    GOLEM(85, 95, BRACE, SMASH, BRACE, JAB),
    ONI(100, 110, GATHER, SMASH, JAB, SMASH);

    // By danger, on floor 1. Tuned by simulation to the table in docs/bots.md.
    private static final int[] HP = {55, 66, 69, 71, 73, 75, 79};
    private static final int[] JAB_TENTHS = {75, 80, 95, 120, 150, 170, 195};
    private static final int PERCENT_MORE_A_FLOOR = 4;

    /** Every win pays in loot. Against guardians that did not grow too, nobody would ever need the dice. */
    private static final int PERCENT_MORE_A_PIECE = 40;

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
        public int strikePercent() {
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

    public Move move(int turn) {
        return round.get(turn % round.size());
    }

    public int maxHp(Settings settings, int pieces) {
        return scaled(HP, hpPercent * 100, settings, pieces);
    }

    /** Before the avatar's defence. */
    public int damage(Move move, Settings settings, int pieces) {
        return scaled(JAB_TENTHS, damagePercent * move.damagePercent / 10, settings, pieces);
    }

    private static int scaled(int[] byDanger, int perTenThousand, Settings settings, int pieces) {
        long floorPercent = 100 + PERCENT_MORE_A_FLOOR * (settings.floor() - 1L);
        long piecePercent = 100 + (long) PERCENT_MORE_A_PIECE * pieces;
        return (int) (floorPercent * piecePercent * byDanger[settings.danger() - 1] * perTenThousand / 100_000_000);
    }
}
