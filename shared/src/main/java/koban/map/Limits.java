package koban.map;

import koban.fields.Range;

/** The values that a map may hold. The model, the readers and the editor's fields all check against these. */
public final class Limits {
    public static final Range SIDE = new Range(1, 2048);
    public static final Range FEATURES = new Range(0, 100_000);
    /** As many as the bits of a long, which is how a game holds those that are still possible. */
    public static final Range MOUNDS = new Range(0, Long.SIZE);

    public static final Range TERRAINS = new Range(8, 65_536);
    public static final Range COST = new Range(1, 9_999);
    /** Danger and wealth. */
    public static final Range LEVEL = new Range(1, 7);

    public static final Range FLOOR = new Range(1, 999);
    public static final Range ENERGY = new Range(1, 100_000_000);
    /** What a bonus gives or a penalty takes. */
    public static final Range AMOUNT = new Range(0, 100_000_000);

    public static final Range HP = new Range(1, 9_999);
    public static final Range CHAKRA = new Range(0, 9_999);
    public static final Range SECONDS = new Range(1, 86_400);
    public static final Range SIGHT = new Range(1, 4_096);
    /** Warmth distances, and the live hunt's claim radius and beacon range. */
    public static final Range DISTANCE = new Range(0, 4_096);

    public static final Range EXCHANGE = new Range(0, 1_000_000);
    public static final Range PERCENT = new Range(0, 100);
    public static final Range LIVE_CHESTS = new Range(1, 50);
    public static final Range LIVE_SPEED = new Range(1, 20);
    /** A loot entry's counts and weight. */
    public static final Range LOOT = new Range(1, 10_000);

    private Limits() {}
}
