package koban.player.levels;

import java.time.LocalDate;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import koban.analysis.generator.Difficulty;
import koban.analysis.generator.Generator;
import koban.map.TileMap;

/** A few letters that stand for a random map and its rolls, such as {@code MN-7K3QFD}. */
public record MapCode(Size size, Difficulty difficulty, long seed) {
    /** No I, L, O or U, which are misread. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int SEED_DIGITS = 5;
    private static final int BITS_A_DIGIT = 5;
    private static final int SEEDS = 1 << (SEED_DIGITS * BITS_A_DIGIT);
    private static final int LENGTH = 2 + SEED_DIGITS + 1;

    /** Codes hold the first letter of a size, and depend on its tiles, so neither may change. */
    public enum Size {
        SMALL(14, 10),
        MEDIUM(20, 14),
        BIG(32, 22);

        private final int width;
        private final int height;

        Size(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    public static MapCode random(Size size, Difficulty difficulty) {
        return new MapCode(size, difficulty, ThreadLocalRandom.current().nextInt(SEEDS));
    }

    static MapCode daily(LocalDate date) {
        return new MapCode(Size.MEDIUM, Difficulty.NORMAL, Math.floorMod(date.toEpochDay() * 2_654_435_761L, SEEDS));
    }

    /**
     * Reads a code in any letter case, with or without its dash.
     *
     * @throws IllegalArgumentException with a message for the player
     */
    public static MapCode parse(String text) {
        String plain = text.toUpperCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Z}\\p{Pd}]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        if (plain.length() != LENGTH) {
            MapCode sample = new MapCode(Size.MEDIUM, Difficulty.NORMAL, 7_966_447);
            throw new IllegalArgumentException("A code has " + LENGTH + " letters and digits, like " + sample + ".");
        }
        long seed = 0;
        for (int i = 2; i < 2 + SEED_DIGITS; i++) {
            seed = seed << BITS_A_DIGIT | Math.max(0, DIGITS.indexOf(plain.charAt(i)));
        }
        for (Size size : Size.values()) {
            for (Difficulty difficulty : Difficulty.values()) {
                MapCode code = new MapCode(size, difficulty, seed);
                if (code.toString().replace("-", "").equals(plain)) {
                    return code;
                }
            }
        }
        throw new IllegalArgumentException("That code has a mistake in it. Check each letter.");
    }

    TileMap generate() {
        return Generator.generate(size.width, size.height, difficulty, seed);
    }

    /** The last digit checks the others, so that a slip of the finger is caught and does not give another map. */
    @Override
    public String toString() {
        StringBuilder code = new StringBuilder()
                .append(size.name().charAt(0))
                .append(difficulty.name().charAt(0));
        for (int digit = SEED_DIGITS - 1; digit >= 0; digit--) {
            code.append(DIGITS.charAt((int) (seed >> (digit * BITS_A_DIGIT)) % DIGITS.length()));
        }
        int check = 0;
        for (int i = 0; i < code.length(); i++) {
            check += (2 * i + 1) * DIGITS.indexOf(code.charAt(i));
        }
        return code.insert(2, '-')
                .append(DIGITS.charAt(check % DIGITS.length()))
                .toString();
    }
}
