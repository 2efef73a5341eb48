package koban.map;

import java.util.Locale;
import koban.fields.Fields;
import koban.fields.Kinds;

/** The kinds of {@link Feature}, in the order of the palette, each with what the palette and the inspector say of it. */
public enum FeatureKind {
    TREASURE(
            Feature.Treasure.FIELDS,
            'X',
            0xf7c53f,
            "The goal, hidden from the player. A map has one",
            "Stepping here wins. It is hidden from the player."),
    BONUS(
            Feature.Bonus.FIELDS,
            'B',
            0x8cf0a0,
            "Gives energy or ryo, once",
            "It acts once. A hidden one shows only when it is stepped on."),
    PENALTY(
            Feature.Penalty.FIELDS,
            'P',
            0xb8301f,
            "Takes energy or ryo, once",
            "It acts once. A hidden one shows only when it is stepped on."),
    CHEST(
            Feature.Chest.FIELDS,
            'C',
            0xf09a30,
            "Holds a piece of the treasure map, behind a guardian or a die",
            "Unless it is always locked, it belongs to the hunt until the hunt is complete, and beating its guardian opens it. The player takes one card, and the ryo."),
    RUIN(Feature.Ruin.FIELDS, 'R', 0xfff6df, "May hold a chest", "It may hold a chest. The Map tab has the odds."),
    LANDMARK(
            Feature.Landmark.FIELDS,
            'L',
            0xfff6df,
            "A named place, which the live hunt's clues use",
            "The live hunt's clues use its name and its material."),
    SIGN(
            Feature.Sign.FIELDS,
            'S',
            0xfff6df,
            "Shows a text to whoever steps on it",
            "The player reads it on stepping here."),
    MOUND(
            Feature.Mound.FIELDS,
            'M',
            0xf7c53f,
            "One of up to 64 places for the treasure, in place of a fixed one",
            "Each game buries the treasure under one of the mounds. Stepping here digs."),
    KEY(
            Feature.Key.FIELDS,
            'K',
            0x9a70e0,
            "Opens the gates of its colour",
            "Stepping here takes it, for the rest of the map."),
    GATE(
            Feature.Gate.FIELDS,
            'G',
            0x9a70e0,
            "Blocked without the key of its colour",
            "Passing it does not use the key up."),
    PORTAL(
            Feature.Portal.FIELDS,
            'O',
            0x9a70e0,
            "Leads to another tile, for free",
            "The player sees where it leads. A feature there does not act on landing.");

    static final Kinds<Feature, FeatureKind> BY_RECORD = new Kinds<>(Feature.class, FeatureKind.class);

    @SuppressWarnings("ImmutableEnumChecker") // Fields change only while their record's class is initialised.
    private final Fields<? extends Feature> fields;

    private final char letter;
    private final int hue;
    private final String hint;
    private final String note;
    private final String id = name().toLowerCase(Locale.ROOT);

    FeatureKind(Fields<? extends Feature> fields, char letter, int hue, String hint, String note) {
        this.fields = fields;
        this.letter = letter;
        this.hue = hue;
        this.hint = hint;
        this.note = note;
    }

    /** The feature's {@code type} in a map file. */
    public String id() {
        return id;
    }

    public Fields<? extends Feature> fields() {
        return fields;
    }

    /** What stands for it on a board of text. */
    public char letter() {
        return letter;
    }

    /** As {@code 0xrrggbb}, the dot that stands for it where tiles are too small for pictures. */
    public int hue() {
        return hue;
    }

    public String hint() {
        return hint;
    }

    public String note() {
        return note;
    }

    /** One with every field at its default. */
    public Feature usual() {
        return fields.defaults().build();
    }
}
