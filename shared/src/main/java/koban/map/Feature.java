package koban.map;

import java.util.List;
import koban.content.Guardians;
import koban.content.Items;
import koban.fields.ChoiceType;
import koban.fields.Field;
import koban.fields.Fields;
import koban.fields.FlagType;
import koban.fields.ListType;
import koban.fields.TextType;
import koban.fields.WholeType;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** What a tile may hold besides its ground. */
public sealed interface Feature {
    /** For a switch expression with no default, so that forgetting a kind does not compile. */
    default FeatureKind kind() {
        return FeatureKind.BY_RECORD.of(this);
    }

    /** The word for this kind of feature in a map file. */
    default String type() {
        return kind().id();
    }

    /** Tells what entering its tile does to a route that opens no chest and buys nothing. */
    void affect(RouteEffects route);

    /** Whether a player must step on the tile to learn of it. */
    default boolean hidden() {
        return false;
    }

    /** In a designer's words: "bonus, +10 energy". */
    default String summary() {
        return type();
    }

    record Treasure() implements Feature {
        public static final Fields<Treasure> FIELDS = new Fields<>(Treasure.class);

        @Override
        public boolean hidden() {
            return true;
        }

        @Override
        public void affect(RouteEffects route) {}
    }

    record Bonus(int energy, int ryo, boolean hidden, String text) implements Feature {
        public static final Fields<Bonus> FIELDS = new Fields<>(Bonus.class);
        public static final Field<Bonus, Integer> ENERGY = FIELDS.add("energy", WholeType.of(Limits.AMOUNT), 0)
                .labelled("Energy gained", "Energy gained.")
                .seen();
        public static final Field<Bonus, Integer> RYO = FIELDS.add("ryo", WholeType.of(Limits.AMOUNT), 0)
                .labelled("Ryo gained", "Ryo gained.")
                .seen();
        public static final Field<Bonus, Boolean> HIDDEN = FIELDS.add("hidden", new FlagType(), true)
                .labelled("Hidden bonus", "Whether the player must step on it to see it.");

        public static final Field<Bonus, String> TEXT =
                FIELDS.add("text", TextType.PROSE, "").labelled("Bonus text", "Shown when it acts.");

        public Bonus(int energy, int ryo, boolean hidden) {
            this(energy, ryo, hidden, "");
        }

        public Bonus {
            ENERGY.require(energy);
            RYO.require(ryo);
        }

        @Override
        public String summary() {
            return type() + amounts("+", energy, ryo);
        }

        @Override
        public void affect(RouteEffects route) {
            route.gains(energy);
        }
    }

    /** The amounts are what is lost, so they are never negative. */
    record Penalty(int energy, int ryo, boolean toStart, boolean hidden, String text) implements Feature {
        public static final Fields<Penalty> FIELDS = new Fields<>(Penalty.class);
        public static final Field<Penalty, Integer> ENERGY = FIELDS.add("energy", new WholeType(Limits.AMOUNT, true), 0)
                .labelled("Energy lost", "Energy lost.")
                .seen();
        public static final Field<Penalty, Integer> RYO = FIELDS.add("ryo", new WholeType(Limits.AMOUNT, true), 0)
                .labelled("Ryo lost", "Ryo lost.")
                .seen();
        public static final Field<Penalty, Boolean> TO_START = FIELDS.add("toStart", new FlagType(), false)
                .labelled("Back to the start", "Whether it sends the avatar back to the start.")
                .seen();
        public static final Field<Penalty, Boolean> HIDDEN = FIELDS.add("hidden", new FlagType(), true)
                .labelled("Hidden penalty", "Whether the player must step on it to see it.");

        public static final Field<Penalty, String> TEXT =
                FIELDS.add("text", TextType.PROSE, "").labelled("Penalty text", "Shown when it acts.");

        public Penalty(int energy, int ryo, boolean toStart, boolean hidden) {
            this(energy, ryo, toStart, hidden, "");
        }

        public Penalty {
            ENERGY.require(energy);
            RYO.require(ryo);
        }

        @Override
        public String summary() {
            return type() + amounts("−", energy, ryo) + (toStart ? ", back to the start" : "");
        }

        @Override
        public void affect(RouteEffects route) {
            route.loses(energy, toStart);
        }
    }

    /** What it leaves null is rolled. Its ids are built-in ones, or those of its map's own: see {@link Roster}. */
    record Chest(
            boolean locked,
            @Nullable List<String> items,
            @Nullable Integer ryo,
            @Nullable String guardian) implements Feature {
        public static final int MOST_CARDS = 4;

        public static final Fields<Chest> FIELDS = new Fields<>(Chest.class);
        public static final Field<Chest, Boolean> LOCKED = FIELDS.add(
                        "locked", new ChoiceType<>(List.of(false, true), locked -> locked ? "locked" : "any"), false)
                .labelled("Always locked", "A chest of kind any may belong to the treasure hunt.")
                .keyed("kind");
        public static final Field<Chest, String> GUARDIAN = FIELDS.add(
                        "guardian", Guardians.CATALOGUE.reference(), null)
                .labelled("Guardian", "The id of who guards it while it belongs to the hunt, in place of a rolled one.")
                .absentMeans("rolled");
        public static final Field<Chest, List<String>> ITEMS = FIELDS.add(
                        "items",
                        new ListType<>(Items.CATALOGUE.reference(), "[whetstone, rice-cake]", MOST_CARDS),
                        null)
                .labelled("Cards", "The ids of 1 to 4 different items, which it lays out when it is opened.")
                .absentMeans("rolled");
        public static final Field<Chest, Integer> RYO = FIELDS.add("ryo", WholeType.of(Limits.AMOUNT), null)
                .labelled("Ryo inside", "The ryo that comes with the card, in place of a rolled sum.")
                .absentMeans("rolled");

        public Chest(boolean locked) {
            this(locked, null, null, null);
        }

        public Chest {
            items = items == null ? null : List.copyOf(items);
        }

        @Override
        public String summary() {
            return locked ? "locked chest" : type();
        }

        @Override
        public void affect(RouteEffects route) {}
    }

    record Ruin() implements Feature {
        public static final Fields<Ruin> FIELDS = new Fields<>(Ruin.class);

        @Override
        public void affect(RouteEffects route) {}
    }

    record Landmark(String name, String material, @Nullable LandmarkLook look) implements Feature {
        public static final Fields<Landmark> FIELDS = new Fields<>(Landmark.class);
        public static final Field<Landmark, String> NAME = FIELDS.add("name", TextType.LINE, "")
                .labelled("Called", "What clues call it, such as the fountain.")
                .seen();
        public static final Field<Landmark, String> MATERIAL = FIELDS.add("material", TextType.LINE, "")
                .labelled("Made of", "What it is made of, for clues.")
                .seen();
        public static final Field<Landmark, LandmarkLook> LOOK = FIELDS.add(
                        "look", new ChoiceType<>(LandmarkLook.all(), LandmarkLook::id), null)
                .labelled("Drawn as", "A built-in picture, in place of the one that its name suggests.")
                .absentMeans("by its name");

        public Landmark(String name, String material) {
            this(name, material, null);
        }

        @Override
        public String summary() {
            return name.isEmpty() ? type() : "landmark, " + name;
        }

        @Override
        public void affect(RouteEffects route) {}
    }

    record Sign(String text) implements Feature {
        public static final Fields<Sign> FIELDS = new Fields<>(Sign.class);
        public static final Field<Sign, String> TEXT = FIELDS.add("text", TextType.PROSE, "")
                .labelled("Text", "Shown once the player steps on it.")
                .seen();

        @Override
        public void affect(RouteEffects route) {}
    }

    record Mound() implements Feature {
        public static final Fields<Mound> FIELDS = new Fields<>(Mound.class);

        @Override
        public void affect(RouteEffects route) {}
    }

    record Key(KeyColor color) implements Feature {
        public static final Fields<Key> FIELDS = new Fields<>(Key.class);
        public static final Field<Key, KeyColor> COLOR = FIELDS.add("color", KeyColor.TYPE, KeyColor.RED)
                .labelled("Key colour", "It opens the gates of this colour: red, blue, green or gold.")
                .required()
                .seen();

        @Override
        public String summary() {
            return color.id() + " key";
        }

        @Override
        public void affect(RouteEffects route) {
            route.unlocks(color);
        }
    }

    record Gate(KeyColor color) implements Feature {
        public static final Fields<Gate> FIELDS = new Fields<>(Gate.class);
        public static final Field<Gate, KeyColor> COLOR = FIELDS.add("color", KeyColor.TYPE, KeyColor.RED)
                .labelled("Gate colour", "The key of this colour opens it: red, blue, green or gold.")
                .required()
                .seen();

        @Override
        public String summary() {
            return color.id() + " gate";
        }

        @Override
        public void affect(RouteEffects route) {
            route.needsKey(color);
        }
    }

    record Portal(Pos to) implements Feature {
        public static final Fields<Portal> FIELDS = new Fields<>(Portal.class);
        public static final Field<Portal, Pos> TO = FIELDS.add("to", Placed.POSITION, Pos.ORIGIN)
                .labelled("Leads to", "The [x, y] where it puts the avatar, which may not be blocked.")
                .required()
                .seen();

        @Override
        public String summary() {
            return "portal to " + to;
        }

        @Override
        public void affect(RouteEffects route) {
            route.leadsTo(to);
        }
    }

    private static String amounts(String sign, int energy, int ryo) {
        return (energy == 0 ? "" : ", " + sign + energy + " energy") + (ryo == 0 ? "" : ", " + sign + ryo + " ryo");
    }
}
