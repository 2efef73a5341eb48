package koban.board.pictures;

import java.awt.EventQueue;
import java.awt.Window;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import koban.store.IoMessages;
import koban.store.MapFolder;

/** Decodes pictures one at a time on a thread of its own, keeps them while memory allows, and watches their files. */
public final class PictureCache {
    /** The property change that every window fires once pictures have been decoded or their files have changed. */
    public static final String CHANGED = "pictures";

    /** What all of a map's pictures may take decoded. */
    public static final long MOST_BYTES = 256L << 20;

    /** All but a backdrop are shown as a tile, a card or a portrait, so no more of them is kept. */
    private static final int SMALL_SIDE = 768;

    private static final int WATCH_MILLIS = 300;

    private static final Map<Source, Decoded> FILES = new ConcurrentHashMap<>();
    private static final Map<PictureSet, SoftReference<Pictures>> SHOWN = new ConcurrentHashMap<>();
    /** Only the worker touches it. */
    private static final Map<Source, Object> WATCHED = new HashMap<>();

    private static final ScheduledExecutorService WORKER = startWorker();

    private record Source(MapFolder folder, String path, int side) {
        Source(PictureSet set, String path) {
            this(
                    set.folder(),
                    MapFolder.plain(path),
                    path.equals(set.backdrop()) ? PictureFile.LONGEST_SIDE : SMALL_SIDE);
        }

        Object stamp() {
            return folder.stamp(path);
        }
    }

    private record Decoded(Object stamp, long bytes, SoftReference<OwnPicture> picture, String failure) {}

    private PictureCache() {}

    static Pictures waitFor(PictureSet set) {
        return CompletableFuture.supplyAsync(() -> load(set), WORKER).join();
    }

    /** Until a changed file has been read again, its old picture stays. */
    static Pictures soFar(PictureSet set) {
        SoftReference<Pictures> kept = SHOWN.get(set);
        Pictures known = kept == null ? null : kept.get();
        if (known != null) {
            return known;
        }
        Map<String, OwnPicture> decoded = new HashMap<>();
        for (String path : set.paths()) {
            Decoded file = FILES.get(new Source(set, path));
            OwnPicture picture = file == null ? null : file.picture().get();
            if (picture != null) {
                decoded.put(path, picture);
            }
        }
        Pictures meanwhile = new Pictures(decoded, Map.of());
        SHOWN.put(set, new SoftReference<>(meanwhile));
        WORKER.execute(() -> {
            Pictures loaded = load(set);
            SHOWN.put(set, new SoftReference<>(loaded));
            if (!loaded.decoded().equals(decoded)) {
                announce();
            }
        });
        return meanwhile;
    }

    private static Pictures load(PictureSet set) {
        Map<String, OwnPicture> decoded = new HashMap<>();
        Map<String, String> failures = new LinkedHashMap<>();
        long room = MOST_BYTES;
        for (String path : set.paths()) {
            Source source = new Source(set, path);
            try {
                decoded.put(path, read(source, room));
                room -= Objects.requireNonNull(FILES.get(source)).bytes();
            } catch (IOException e) {
                failures.put(path, IoMessages.reason(e));
                // Or its old picture would show for a moment whenever the map gains another.
                FILES.computeIfPresent(source, (same, known) -> known.failure().isEmpty() ? null : known);
            }
        }
        return new Pictures(decoded, failures);
    }

    private static OwnPicture read(Source source, long room) throws IOException {
        Object stamp = source.stamp();
        WATCHED.putIfAbsent(source, stamp);
        Decoded known = FILES.get(source);
        if (known != null && known.stamp().equals(stamp)) {
            requireRoom(known.bytes(), room);
            OwnPicture picture = known.picture().get();
            if (picture != null) {
                return picture;
            }
            if (!known.failure().isEmpty()) {
                throw new IOException(known.failure());
            }
        }
        try (PictureFile file = PictureFile.open(source.folder(), source.path())) {
            requireRoom(file.decodedBytes(), room);
            try {
                OwnPicture picture = file.decode(source.side());
                FILES.put(source, new Decoded(stamp, file.decodedBytes(), new SoftReference<>(picture), ""));
                return picture;
            } catch (IOException e) {
                // Finding it damaged again would take as long, after every edit of the map.
                FILES.put(source, new Decoded(stamp, 0, new SoftReference<>(null), IoMessages.reason(e)));
                throw e;
            }
        }
    }

    private static void requireRoom(long bytes, long room) throws IOException {
        if (bytes > room) {
            throw new IOException("with it the map's pictures would take more than the limit of 256 MB decoded");
        }
    }

    private static void watch() {
        if (WATCHED.entrySet()
                .removeIf(file -> !file.getValue().equals(file.getKey().stamp()))) {
            SHOWN.clear();
            announce();
        }
        SHOWN.values().removeIf(pictures -> pictures.refersTo(null));
    }

    private static void announce() {
        EventQueue.invokeLater(() -> {
            for (Window window : Window.getWindows()) {
                window.firePropertyChange(CHANGED, 0L, 1L);
                window.repaint();
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The watch ends with the program.
    private static ScheduledExecutorService startWorker() {
        ScheduledExecutorService worker = Executors.newSingleThreadScheduledExecutor(job -> {
            Thread thread = new Thread(job, "koban-pictures");
            thread.setDaemon(true);
            return thread;
        });
        worker.scheduleWithFixedDelay(PictureCache::watch, WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
        return worker;
    }
}
