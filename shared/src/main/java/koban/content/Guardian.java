package koban.content;

import java.util.List;
import koban.fields.ChoiceType;
import koban.fields.Field;
import koban.fields.Fields;
import koban.fields.Identified;
import koban.fields.ListType;
import koban.fields.PictureType;
import koban.fields.Range;
import koban.fields.TextType;
import koban.fields.WholeType;
import org.jspecify.annotations.Nullable;

/**
 * Who guards a hunter chest. It is a plain value, complete without the catalogue.
 *
 * @param id stable, and what saved games and JSON hold
 * @param hp in percent of what is usual for the map, as is {@code damage}
 * @param round the moves that it repeats
 * @param look the id of the built-in guardian whose portrait it has
 */
public record Guardian(
        String id,
        String name,
        int hp,
        int damage,
        List<Move> round,
        String look,
        @Nullable String image) {
    public static final Range PERCENT = new Range(1, 1_000);
    public static final Range MOVES = new Range(1, 12);

    public static final Fields<Guardian> FIELDS = new Fields<>(Guardian.class);
    public static final Field<Guardian, String> NAME = FIELDS.add("name", TextType.LINE, "")
            .labelled("Name", "What the fight calls it.")
            .required();
    public static final Field<Guardian, Integer> HP = FIELDS.add("hp", WholeType.of(PERCENT), 100)
            .labelled("HP, in %", "Its HP, in percent of what is usual for the map's danger and floor.");
    public static final Field<Guardian, Integer> DAMAGE = FIELDS.add("damage", WholeType.of(PERCENT), 100)
            .labelled("Damage, in %", "Its blows, in percent of what is usual for the map's danger and floor.");
    public static final Field<Guardian, List<Move>> ROUND = FIELDS.add(
                    "round",
                    new ListType<>(
                            new ChoiceType<>(List.of(Move.values()), Move::id), "[brace, jab, smash]", MOVES.max()),
                    List.of(Move.JAB))
            .labelled("Round", "The moves that it repeats, 1 to 12 of jab, smash, gather and brace.")
            .required();
    public static final Field<Guardian, String> LOOK = FIELDS.add(
                    "look",
                    new ChoiceType<>(
                            List.copyOf(CatalogueFile.GUARDIANS.entries().keySet()), id -> id),
                    "toad")
            .labelled("Drawn as", "The built-in guardian whose portrait it has.");
    public static final Field<Guardian, String> IMAGE =
            FIELDS.add("image", new PictureType(), null).labelled("Picture", "A picture in place of its portrait.");
    public static final Field<Guardian, String> ID = FIELDS.add("id", TextType.LINE, "")
            .labelled("Id", "What chests name it by in the map's file.")
            .keyed("");

    public enum Move implements Identified {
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
        if (name.isBlank()) {
            throw new IllegalArgumentException("a guardian needs a name");
        }
        PERCENT.require("a guardian's hp", hp);
        PERCENT.require("a guardian's damage", damage);
        MOVES.require("the length of a guardian's round", round.size());
        round = List.copyOf(round);
    }
}
