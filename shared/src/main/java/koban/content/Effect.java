package koban.content;

import org.jspecify.annotations.Nullable;

/** What an item does. Its card says how its amount counts. */
public enum Effect {
    ATTACK,
    DEFENCE,
    HP,
    CHAKRA,

    FIREBALL(Jutsu.Kind.FIREBALL),
    THUNDER(Jutsu.Kind.THUNDER),
    MEND(Jutsu.Kind.MEND),
    LEECH(Jutsu.Kind.LEECH),
    VENOM(Jutsu.Kind.VENOM),
    MIRROR(Jutsu.Kind.MIRROR),

    SENSE,
    WADE,
    WOODCRAFT,
    CLIMB,
    THORNS,
    WARD,
    HAGGLE,
    INSIGHT,
    TRAPPROOF,
    BOUNTY;

    private final Jutsu.@Nullable Kind teaches;

    Effect() {
        this(null);
    }

    Effect(Jutsu.@Nullable Kind teaches) {
        this.teaches = teaches;
    }

    /** Null for an effect that works by itself. */
    public Jutsu.@Nullable Kind teaches() {
        return teaches;
    }
}
