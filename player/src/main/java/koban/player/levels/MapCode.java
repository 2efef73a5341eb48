package koban.player.levels;

import java.time.LocalDate;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import koban.analysis.generator.Difficulty;
import koban.analysis.generator.Generator;
import koban.map.TileMap;

/**
 * A few letters that stand for a random map and its rolls, such as {@code MN2-7K3QFD}.
 *
 * @param version that of the generator which makes its map. The codes of version 1 leave it out
 */
public record MapCode(int version, Size size, Difficulty difficulty, long seed) {
    /** No I, L, O or U, which are misread. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int SEED_DIGITS = 5;
    private static final int BITS_A_DIGIT = 5;
    private static final int SEEDS = 1 << (SEED_DIGITS * BITS_A_DIGIT);
    private static final int LENGTH = 3 + SEED_DIGITS + 1;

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

    public MapCode(Size size, Difficulty difficulty, long seed) {
        this(Generator.VERSION, size, difficulty, seed);
    }

    public static MapCode random(Size size, Difficulty difficulty) {
        return new MapCode(size, difficulty, ThreadLocalRandom.current().nextInt(SEEDS));
    }

    static MapCode daily(LocalDate date) {
        return new MapCode(Size.MEDIUM, Difficulty.NORMAL, Math.floorMod(date.toEpochDay() * 2_654_435_761L, SEEDS));
    }

    /**
     * Reads a code of any version, in any letter case, with or without its dash.
     *
     * @throws IllegalArgumentException with a message for the player
     */
    public static MapCode parse(String text) {
        String plain = text.toUpperCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Z}\\p{Pd}]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        if (plain.length() == LENGTH || plain.length() == LENGTH - 1) {
            int version = plain.length() == LENGTH ? Math.max(2, DIGITS.indexOf(plain.charAt(2))) : 1;
            long seed = 0;
            for (int i = plain.length() - 1 - SEED_DIGITS; i < plain.length() - 1; i++) {
                seed = seed << BITS_A_DIGIT | Math.max(0, DIGITS.indexOf(plain.charAt(i)));
            }
            for (Size size : Size.values()) {
                for (Difficulty difficulty : Difficulty.values()) {
                    MapCode code = new MapCode(version, size, difficulty, seed);
                    if (code.toString().replace("-", "").equals(plain)) {
                        return code;
                    }
                }
            }
        }
        MapCode sample = new MapCode(Size.MEDIUM, Difficulty.NORMAL, 7_966_447);
        throw new IllegalArgumentException(
                plain.length() == LENGTH
                        ? "That code has a mistake in it. Check each letter."
                        : "A code has " + LENGTH + " letters and digits, like " + sample + ".");
    }

    public boolean isCurrent() {
        return version == Generator.VERSION;
    }

    /** Throws, with a message for the player, unless this Koban can make the code's map. */
    public MapCode requireCurrent() {
        if (version > Generator.VERSION) {
            throw new IllegalArgumentException("That code is from a newer Koban. Update yours to play it.");
        }
        if (!isCurrent()) {
            throw new IllegalArgumentException(
                    "That code is from an older Koban, which drew other maps. To play its map, "
                            + "run this in that version and open the file here:\nkoban generate map.yaml --size "
                            + size.width
                            + "x" + size.height + " --difficulty " + difficulty.id() + " --seed " + seed);
        }
        return this;
    }

    TileMap generate() {
        requireCurrent();
        return Generator.generate(size.width, size.height, difficulty, seed);
    }

    /**
     * The last digit checks the others, so that a slip of the finger is caught and does not give another map. The version
     * shifts it, so a code that has lost that digit does not pass for an old one.
     */
    @Override
    public String toString() {
        StringBuilder code = new StringBuilder()
                .append(size.name().charAt(0))
                .append(difficulty.name().charAt(0));
        for (int digit = SEED_DIGITS - 1; digit >= 0; digit--) {
            code.append(DIGITS.charAt((int) (seed >> (digit * BITS_A_DIGIT)) % DIGITS.length()));
        }
        int check = version - 1;
        for (int i = 0; i < code.length(); i++) {
            check += (2 * i + 1) * DIGITS.indexOf(code.charAt(i));
        }
        return code.insert(2, version == 1 ? "-" : DIGITS.charAt(version) + "-")
                .append(DIGITS.charAt(check % DIGITS.length()))
                .toString();
    }
}
