package koban.editor.balance;

import org.jspecify.annotations.Nullable;

/** One part of the analysis. It outlives an edit as a stale value, so that nothing flickers while the next is made. */
final class AnalysisPart<T> {
    private @Nullable T value;
    private boolean fresh;

    /** The latest value, stale or not. Null before the first, and for a map that has none. */
    @Nullable
    T latest() {
        return value;
    }

    /** The value for the map in front, if it is ready. */
    @Nullable
    T fresh() {
        return fresh ? value : null;
    }

    boolean isFresh() {
        return fresh;
    }

    void set(@Nullable T next) {
        value = next;
        fresh = true;
    }

    void outdate(boolean forget) {
        fresh = false;
        if (forget) {
            value = null;
        }
    }
}
