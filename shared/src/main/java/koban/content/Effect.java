package koban.content;

import koban.fields.Identified;
import org.jspecify.annotations.Nullable;

/** What an item does, with the words in which its card says so. */
public enum Effect implements Identified {
    ATTACK("+{n} attack."),
    DEFENCE("+{n} defence."),
    HP("+{n} maximum HP."),
    CHAKRA("+{n} maximum chakra."),

    FIREBALL("Teaches Fireball: {n} damage.", Jutsu.Kind.FIREBALL),
    THUNDER("Teaches Thunder: {n} damage, and the guardian loses its move.", Jutsu.Kind.THUNDER),
    MEND("Teaches Mend: heals {n} HP.", Jutsu.Kind.MEND),
    LEECH("Teaches Leech: {n} damage, and heals as much.", Jutsu.Kind.LEECH),
    VENOM("Teaches Venom: {n} damage every turn.", Jutsu.Kind.VENOM),
    MIRROR("Teaches Mirror: stops a blow and returns {n}% of it.", Jutsu.Kind.MIRROR),

    SENSE("Shows hidden bonuses and penalties within {n} steps."),
    WADE("Water, and all that flows like it, costs {n}% less."),
    WOODCRAFT("Forests and swamps cost {n}% less."),
    CLIMB("Hills cost {n}% less."),
    THORNS("Strikes back for {n} whenever a guardian hurts you."),
    WARD("Penalties take {n}% less energy and ryo."),
    HAGGLE("Energy costs {n}% less ryo."),
    INSIGHT("Revealing a chest costs {n}% less chakra."),
    TRAPPROOF("Traps do {n}% less damage."),
    BOUNTY("Bonuses give {n}% more energy.");

    /** However many copies are carried, nothing becomes free. */
    private static final int MOST_PERCENT_OFF = 90;

    private final String wording;
    private final Jutsu.@Nullable Kind teaches;

    Effect(String wording) {
        this(wording, null);
    }

    Effect(String wording, Jutsu.@Nullable Kind teaches) {
        this.wording = wording;
        this.teaches = teaches;
    }

    /** With {n} for the amount. */
    public String wording() {
        return wording;
    }

    /** Null for an effect that works by itself. */
    public Jutsu.@Nullable Kind teaches() {
        return teaches;
    }

    /** As much of an amount as counts. */
    public int counted(int amount) {
        return switch (this) {
            case WADE, WOODCRAFT, CLIMB, WARD, HAGGLE, INSIGHT, TRAPPROOF -> Math.min(amount, MOST_PERCENT_OFF);
            case ATTACK, DEFENCE, HP, CHAKRA, SENSE, THORNS, BOUNTY -> amount;
            case FIREBALL, THUNDER, MEND, LEECH, VENOM, MIRROR -> amount;
        };
    }
}
