package koban.rules.action;

/** Why an action was refused. */
public enum Refusal {
    GAME_OVER,
    OFF_MAP,
    BLOCKED,
    NO_KEY,
    TOO_COSTLY,
    IN_FIGHT,
    NO_FIGHT,
    NO_LOCKED_CHEST,
    NO_HUNTER_CHEST,
    NOT_REVEALED,
    ALREADY_REVEALED,
    NO_SUCH_CARD,
    NO_SUCH_JUTSU,
    NO_CHAKRA,
    NO_EXCHANGE,
    SOLD_OUT,
    NO_RYO,
    OVER_MAX_ENERGY,
    BAD_AMOUNT
}
