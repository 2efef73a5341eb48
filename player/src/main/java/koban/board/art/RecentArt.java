package koban.board.art;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/** What was most recently made of drawings at given sizes, up to a limit of memory. Safe on any thread. */
final class RecentArt<T> {
    private static final long MOST_BYTES = 24_000_000;

    private final BiFunction<Drawing, Integer, T> maker;
    private final ToLongFunction<T> bytesOf;
    private final Map<Key, T> kept = new LinkedHashMap<>(1024, 0.5f, true);
    private long bytes;

    private record Key(Drawing drawing, int size) {}

    RecentArt(BiFunction<Drawing, Integer, T> maker, ToLongFunction<T> bytesOf) {
        this.maker = maker;
        this.bytesOf = bytesOf;
    }

    T get(Drawing drawing, int size) {
        Key key = new Key(drawing, size);
        synchronized (this) {
            T known = kept.get(key);
            if (known != null) {
                return known;
            }
        }
        T made = maker.apply(drawing, size);
        keep(key, made);
        return made;
    }

    private synchronized void keep(Key key, T made) {
        if (kept.putIfAbsent(key, made) == null) {
            bytes += bytesOf.applyAsLong(made);
        }
        for (Iterator<T> oldest = kept.values().iterator(); bytes > MOST_BYTES; oldest.remove()) {
            bytes -= bytesOf.applyAsLong(oldest.next());
        }
    }
}
