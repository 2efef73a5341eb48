package koban.map;

/** The chances, in percent, of the hunter chest's die and of a chest in a ruin. */
public record Odds(int trap, int nothing, int piece, int ruin, int huntBoost) {
    public static final Odds DEFAULT = new Odds(30, 40, 30, 25, 25);

    public Odds {
        for (int percent : new int[] {trap, nothing, piece, ruin, huntBoost}) {
            Limits.PERCENT.require("a chance", percent);
        }
        if (trap + nothing + piece != 100) {
            throw new IllegalArgumentException("trap, nothing and piece must add up to 100");
        }
        if (ruin + huntBoost > 100) {
            throw new IllegalArgumentException("ruin and huntBoost must add up to at most 100");
        }
    }
}
