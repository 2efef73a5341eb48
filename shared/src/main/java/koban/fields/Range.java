package koban.fields;

/** The whole numbers from {@code min} to {@code max}, both included. */
public record Range(int min, int max) {
    public Range {
        if (min > max) {
            throw new IllegalArgumentException("a range cannot run from " + min + " down to " + max);
        }
    }

    public boolean contains(long value) {
        return value >= min && value <= max;
    }

    public int clamp(long value) {
        return (int) Math.max(min, Math.min(max, value));
    }

    public void require(String what, int value) {
        if (!contains(value)) {
            throw new IllegalArgumentException(what + " must be from " + min + " to " + max + ", not " + value);
        }
    }
}
