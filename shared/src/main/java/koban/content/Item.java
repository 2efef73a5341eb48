package koban.content;

import java.util.List;
import koban.fields.ChoiceType;
import koban.fields.Field;
import koban.fields.Fields;
import koban.fields.Identified;
import koban.fields.PictureType;
import koban.fields.Range;
import koban.fields.TextType;
import koban.fields.WholeType;
import org.jspecify.annotations.Nullable;

/**
 * What a chest may hold. It is a plain value, complete without the catalogue.
 *
 * @param id stable, and what saved games hold
 * @param wording what its card says, with {n} for the amount; empty for what its effect says
 */
public record Item(
        String id,
        Kind kind,
        String name,
        Effect effect,
        int amount,
        String wording,
        @Nullable String image) {

    public static final Fields<Item> FIELDS = new Fields<>(Item.class);
    public static final Field<Item, String> NAME = FIELDS.add("name", TextType.LINE, "")
            .labelled("Name", "What its card calls it.")
            .required();
    public static final Field<Item, Kind> KIND = FIELDS.add(
                    "kind", new ChoiceType<>(List.of(Kind.values()), Kind::id), Kind.COMPONENT)
            .labelled("Kind", "The frame of its card: component, rare-component, scroll or artifact.")
            .required();
    public static final Field<Item, Effect> EFFECT = FIELDS.add(
                    "effect", new ChoiceType<>(List.of(Effect.values()), Effect::id), Effect.ATTACK)
            .labelled("Effect", "What it does, such as attack, hp or fireball.")
            .required();
    public static final Field<Item, Integer> AMOUNT = FIELDS.add("amount", WholeType.of(new Range(1, 9_999)), 1)
            .labelled("Amount", "How strong its effect is.")
            .required();
    public static final Field<Item, String> TEXT = FIELDS.add("wording", TextType.PROSE, "")
            .labelled("Text", "What its card says, with {n} for the amount; the effect's own words by default.")
            .keyed("text");
    public static final Field<Item, String> IMAGE =
            FIELDS.add("image", new PictureType(), null).labelled("Picture", "A picture in place of its art.");
    public static final Field<Item, String> ID = FIELDS.add("id", TextType.LINE, "")
            .labelled("Id", "What chests name it by in the map's file.")
            .keyed("");

    public Item {
        if (name.isBlank()) {
            throw new IllegalArgumentException("an item needs a name");
        }
        AMOUNT.require(amount);
    }

    /** What its card says. */
    public String text() {
        return (wording.isBlank() ? effect.wording() : wording).replace("{n}", String.valueOf(effect.counted(amount)));
    }

    public enum Kind implements Identified {
        COMPONENT,
        RARE_COMPONENT,
        SCROLL,
        ARTIFACT
    }
}
