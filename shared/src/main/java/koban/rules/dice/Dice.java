package koban.rules.dice;

import java.util.List;

/**
 * SplitMix64. It is spelt out here, and pinned by test vectors, because seeds are shared between players and must give
 * the same game on every machine and Java version.
 */
public final class Dice {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    public Dice(long seed) {
        state = seed;
    }

    /** A stream of its own for each list of keys, such as a purpose and a tile, whatever else was rolled. */
    public static Dice stream(long seed, long... keys) {
        long mixed = mix(seed + GOLDEN_GAMMA);
        for (long key : keys) {
            mixed = mix(mixed + GOLDEN_GAMMA + mix(key));
        }
        return new Dice(mixed);
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    /** From 0 up to, but not including, a positive bound. */
    public int below(int bound) {
        return (int) ((nextLong() >>> 1) % bound);
    }

    /** From {@code min} to {@code max}, both included. */
    public int between(int min, int max) {
        return min + below(max - min + 1);
    }

    /** From 0 up to, but not including, 1. */
    public double fraction() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    public boolean chance(int percent) {
        return below(100) < percent;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
