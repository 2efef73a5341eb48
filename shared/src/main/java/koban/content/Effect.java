package koban.content;

/** What an item does. Its card says how its amount counts. */
public enum Effect {
    ATTACK,
    DEFENCE,
    HP,
    CHAKRA,

    FIREBALL,
    THUNDER,
    MEND,
    LEECH,
    VENOM,
    MIRROR,

    SENSE,
    WADE,
    WOODCRAFT,
    CLIMB,
    THORNS,
    WARD,
    HAGGLE,
    INSIGHT,
    TRAPPROOF,
    BOUNTY
}
