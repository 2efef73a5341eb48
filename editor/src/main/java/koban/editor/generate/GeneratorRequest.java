package koban.editor.generate;

import java.util.concurrent.ThreadLocalRandom;
import koban.analysis.generator.Difficulty;

/** What the generator is asked for. */
record GeneratorRequest(int width, int height, Difficulty difficulty, long seed) {
    /** Random seeds are short, so that they are easy to note down. */
    private static final int SEEDS = 1_000_000;

    static GeneratorRequest usual() {
        return new GeneratorRequest(20, 14, Difficulty.NORMAL, 0).reseeded();
    }

    GeneratorRequest sized(int newWidth, int newHeight) {
        return new GeneratorRequest(newWidth, newHeight, difficulty, seed);
    }

    GeneratorRequest at(Difficulty newDifficulty) {
        return new GeneratorRequest(width, height, newDifficulty, seed);
    }

    GeneratorRequest seeded(long newSeed) {
        return new GeneratorRequest(width, height, difficulty, newSeed);
    }

    GeneratorRequest reseeded() {
        return seeded(ThreadLocalRandom.current().nextInt(SEEDS));
    }
}
