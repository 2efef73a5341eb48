package koban.editor.generate;

import java.util.concurrent.ThreadLocalRandom;
import koban.analysis.generator.Difficulty;

/** What the generator is asked for. */
record Order(int width, int height, Difficulty difficulty, long seed) {
    /** Random seeds are short, so that they are easy to note down. */
    private static final int SEEDS = 1_000_000;

    static Order usual() {
        return new Order(20, 14, Difficulty.NORMAL, 0).reseeded();
    }

    Order sized(int newWidth, int newHeight) {
        return new Order(newWidth, newHeight, difficulty, seed);
    }

    Order at(Difficulty newDifficulty) {
        return new Order(width, height, newDifficulty, seed);
    }

    Order seeded(long newSeed) {
        return new Order(width, height, difficulty, newSeed);
    }

    Order reseeded() {
        return seeded(ThreadLocalRandom.current().nextInt(SEEDS));
    }
}
