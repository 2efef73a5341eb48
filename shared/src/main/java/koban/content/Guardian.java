package koban.content;

import java.util.List;
import koban.fields.Range;

/**
 * Who guards a hunter chest. It is a plain value, complete without the catalogue.
 *
 * @param id stable, and what saved games and JSON hold
 * @param hp in percent of what is usual for the map, as is {@code damage}
 * @param round the moves that it repeats
 * @param look the id of the built-in guardian whose portrait it has
 */
public record Guardian(String id, String name, int hp, int damage, List<Move> round, String look) {
    public static final Range PERCENT = new Range(1, 1_000);
    public static final Range MOVES = new Range(1, 12);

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

        /** Its blow in percent of a jab. */
        public int damagePercent() {
            return damagePercent;
        }

        /** How much of a strike lands while the guardian makes this move. */
        public int strikePercent() {
            return strikePercent;
        }
    }

    public Guardian {
        PERCENT.require("a guardian's hp", hp);
        PERCENT.require("a guardian's damage", damage);
        MOVES.require("the length of a guardian's round", round.size());
        round = List.copyOf(round);
    }
}
