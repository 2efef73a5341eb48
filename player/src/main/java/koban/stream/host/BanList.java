package koban.stream.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import koban.store.IoMessages;
import koban.store.JsonStore;
import koban.stream.chat.Ban;
import koban.stream.chat.ChatLine;
import koban.stream.chat.Room;
import org.jspecify.annotations.Nullable;

/**
 * The viewers who are banned or timed out. Twitch's chat never says that a ban was lifted, but a banned viewer cannot
 * speak: a later line of theirs in that channel shows that it is over. Any thread may call it.
 */
final class BanList {
    /** Beyond this the oldest are forgotten, except for viewers with stats, whose names could come back. */
    static final int MOST_BANS = 10_000;

    private static final int VERSION = 1;
    private static final int MOST_SPEAKERS = 50_000;
    private static final long FOR_GOOD = Long.MAX_VALUE;

    /** A line that was typed as the ban fell may arrive after it. */
    private static final long STRAGGLER_MILLIS = 2_000;

    private final @Nullable Path file;
    private final LongSupplier epochMillis;
    private final Consumer<String> notices;
    private final Map<String, Room> lastRooms = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);
    private final Map<String, List<Exile>> exiles = new LinkedHashMap<>();

    /** Each changed viewer's bans, as they are to be saved. */
    private final Map<String, List<Exile>> unsaved = new HashMap<>();

    private long nextExpiry = FOR_GOOD;
    private boolean changed;
    private boolean saveDue;
    private boolean troubleTold;

    /**
     * @param sent by the server's clock, where it tells the time
     * @param until by this computer's, in milliseconds since 1970
     */
    record Exile(String room, boolean guest, long sent, long until) {}

    record BansOnDisk(Map<String, List<Exile>> viewers) {
        BansOnDisk {
            Map<String, List<Exile>> copy = new LinkedHashMap<>();
            viewers.forEach((id, bans) -> copy.put(id, List.copyOf(bans)));
            viewers = copy;
        }
    }

    /** Reads the file, if there is one; a null file keeps nothing. Trouble with it is told in notices. */
    BanList(@Nullable Path file, LongSupplier epochMillis, Consumer<String> notices) {
        this.file = file;
        this.epochMillis = epochMillis;
        this.notices = notices;
        if (file != null) {
            merge(load(file));
        }
    }

    /** Another channel's ban counts for its own viewers, and not for one who types elsewhere. */
    synchronized void add(Ban ban) {
        Room room = ban.room();
        if (room.guest() && !room.equals(lastRooms.getOrDefault(ban.viewerId(), room))) {
            return;
        }
        long until = ban.length() == null
                ? FOR_GOOD
                : epochMillis.getAsLong() + ban.length().toMillis();
        List<Exile> bans = new ArrayList<>(bansOf(ban.viewerId()));
        bans.removeIf(old -> old.room.equals(room.id()));
        bans.add(new Exile(room.id(), room.guest(), orNow(ban.sentMillis()), until));
        change(ban.viewerId(), bans);
    }

    synchronized void heard(ChatLine line) {
        String id = line.viewer().id();
        Room before = lastRooms.put(id, line.room());
        if (lastRooms.size() > MOST_SPEAKERS) {
            lastRooms.remove(lastRooms.keySet().iterator().next());
        }
        List<Exile> bans = bansOf(id);
        changed |= !line.room().equals(before) && (before != null || !bans.isEmpty());
        if (bans.stream().anyMatch(ban -> isEndedBy(ban, line))) {
            change(id, bans.stream().filter(ban -> !isEndedBy(ban, line)).toList());
        }
    }

    /** The file is shared, so a ban may be from a channel that another hunt is in; speaking here answers that one. */
    synchronized boolean hides(String viewerId) {
        List<Exile> bans = bansOf(viewerId);
        Room last = bans.isEmpty() ? null : lastRooms.get(viewerId);
        return bans.stream()
                .anyMatch(ban -> last == null || last.guest() || last.id().equals(ban.room));
    }

    /** Whether their latest line came through Shared Chat. */
    synchronized boolean isGuest(String viewerId) {
        return lastRooms.getOrDefault(viewerId, Room.LOCAL).guest();
    }

    /** Ends the timeouts that are over. Returns whether any answer may differ from that before the last call. */
    synchronized boolean update() {
        long now = epochMillis.getAsLong();
        if (now >= nextExpiry) {
            nextExpiry = FOR_GOOD;
            Map.copyOf(exiles)
                    .forEach((id, bans) ->
                            put(id, bans.stream().filter(ban -> ban.until > now).toList()));
        }
        boolean result = changed;
        changed = false;
        return result;
    }

    /** Writes what has changed. After a failure it tries again at the next change, or at the last call. */
    void save(Predicate<String> hasStats, boolean lastCall) {
        synchronized (this) {
            if (file == null || !(saveDue || (lastCall && !unsaved.isEmpty()))) {
                return;
            }
            saveDue = false;
        }
        Path target = file;
        try {
            storeAt(target).inTurn(() -> write(target, hasStats));
            troubleTold = false;
        } catch (IOException e) {
            if (!troubleTold) {
                troubleTold = true;
                notices.accept(
                        "The bans could not be saved: " + IoMessages.reason(e) + ". They hold while Koban runs.");
            }
        }
    }

    /** The chat's threads are not kept waiting for the disk. */
    private void write(Path target, Predicate<String> hasStats) throws IOException {
        Map<String, List<Exile>> onDisk = load(target);
        Map<String, List<Exile>> saving;
        BansOnDisk all;
        synchronized (this) {
            merge(onDisk);
            exiles.keySet().stream()
                    .filter(hasStats.negate())
                    .limit(Math.max(0, exiles.size() - MOST_BANS))
                    .toList()
                    .forEach(exiles::remove);
            saving = Map.copyOf(unsaved);
            all = new BansOnDisk(exiles);
        }
        storeAt(target).save(all);
        synchronized (this) {
            saving.forEach(unsaved::remove);
        }
    }

    /** Null if there is no usable file, in which case what is known stands. */
    private @Nullable Map<String, List<Exile>> load(Path target) {
        return storeAt(target).load().telling(notices).map(BansOnDisk::viewers).orElse(null);
    }

    private void merge(@Nullable Map<String, List<Exile>> onDisk) {
        if (onDisk != null) {
            exiles.clear();
            onDisk.forEach(this::put);
            unsaved.forEach(this::put);
            long now = epochMillis.getAsLong();
            exiles.values().removeIf(bans -> bans.stream().allMatch(ban -> ban.until <= now));
        }
    }

    private static JsonStore<BansOnDisk> storeAt(Path target) {
        return new JsonStore<>(target, BansOnDisk.class, VERSION);
    }

    private boolean isEndedBy(Exile ban, ChatLine line) {
        boolean later = orNow(line.sentMillis()) > ban.sent + STRAGGLER_MILLIS;
        return later && (ban.guest || ban.room.equals(line.room().id()));
    }

    private long orNow(long sentMillis) {
        return sentMillis == 0 ? epochMillis.getAsLong() : sentMillis;
    }

    private List<Exile> bansOf(String viewerId) {
        return exiles.getOrDefault(viewerId, List.of());
    }

    private void change(String viewerId, List<Exile> bans) {
        put(viewerId, bans);
        if (file != null) {
            unsaved.put(viewerId, bans);
            saveDue = true;
        }
    }

    private void put(String viewerId, List<Exile> bans) {
        changed = true;
        if (bans.isEmpty()) {
            exiles.remove(viewerId);
        } else {
            exiles.put(viewerId, bans);
            bans.forEach(ban -> nextExpiry = Math.min(nextExpiry, ban.until));
        }
    }
}
