package koban.map;

import java.util.List;
import koban.fields.Field;
import koban.fields.FieldInput;
import koban.fields.FieldValues;
import koban.fields.Fields;
import koban.fields.Schemas;
import koban.fields.WholeType;

/** The chances, in percent, of the hunter chest's die and of a chest in a ruin. */
public record Odds(int trap, int nothing, int piece, int ruin, int huntBoost) {
    public static final Fields<Odds> FIELDS = new Fields<>(Odds.class, Odds::check)
            .withSchemaRules(
                    "dependencies",
                    Schemas.object(
                            "trap",
                            List.of("nothing", "piece"),
                            "nothing",
                            List.of("trap", "piece"),
                            "piece",
                            List.of("trap", "nothing")));
    public static final Field<Odds, Integer> TRAP = FIELDS.add("trap", WholeType.of(Limits.PERCENT), 30)
            .labelled("Trap", "The die springs a trap.")
            .impliedWhen(Odds::hasUsualDie)
            .then(Odds::leaveRestToNothing);
    public static final Field<Odds, Integer> NOTHING = FIELDS.add("nothing", WholeType.of(Limits.PERCENT), 40)
            .labelled("Nothing", "The die gives nothing.")
            .impliedWhen(Odds::hasUsualDie)
            .then(Odds::leaveRestToPiece);
    public static final Field<Odds, Integer> PIECE = FIELDS.add("piece", WholeType.of(Limits.PERCENT), 30)
            .labelled("Piece", "The die gives a map piece.")
            .impliedWhen(Odds::hasUsualDie)
            .then(Odds::leaveRestToNothing);
    public static final Field<Odds, Integer> RUIN =
            FIELDS.add("ruin", WholeType.of(Limits.PERCENT), 25).labelled("Ruin", "A ruin holds a chest.");
    public static final Field<Odds, Integer> HUNT_BOOST = FIELDS.add("huntBoost", WholeType.of(Limits.PERCENT), 25)
            .labelled("Hunt boost", "Added to ruin while the hunt is on.");
    public static final Odds DEFAULT = FIELDS.defaults().build();

    public Odds {
        if (trap < 0 || nothing < 0 || piece < 0) {
            throw new IllegalArgumentException("that would make more than 100. Lower another chance first");
        }
        if (trap + nothing + piece != 100) {
            throw new IllegalArgumentException("trap, nothing and piece must add up to 100");
        }
        if (ruin < 0 || huntBoost < 0 || ruin + huntBoost > 100) {
            throw new IllegalArgumentException("ruin and hunt boost can add up to at most 100");
        }
    }

    private boolean hasUsualDie() {
        return trap == DEFAULT.trap && piece == DEFAULT.piece;
    }

    private static void leaveRestToNothing(FieldValues<Odds> odds) {
        odds.set(NOTHING, 100 - odds.get(TRAP) - odds.get(PIECE));
    }

    private static void leaveRestToPiece(FieldValues<Odds> odds) {
        odds.set(PIECE, 100 - odds.get(TRAP) - odds.get(NOTHING));
    }

    private static void check(FieldValues<Odds> odds, FieldInput group, FieldInput.Keys keys) {
        if (!odds.isSound()) {
            return;
        }
        int die = odds.get(TRAP) + odds.get(NOTHING) + odds.get(PIECE);
        if (odds.has(TRAP) != odds.has(NOTHING) || odds.has(TRAP) != odds.has(PIECE)) {
            group.error("odds needs all three of trap, nothing and piece, adding up to 100, or none of them");
        } else if (die != 100) {
            group.error("the odds of trap, nothing and piece must add up to 100, not " + die);
        }
        if (odds.get(RUIN) + odds.get(HUNT_BOOST) > 100) {
            group.error("the odds of ruin (" + odds.get(RUIN) + ") and huntBoost (" + odds.get(HUNT_BOOST)
                    + ") must add up to at most 100");
        }
    }
}
