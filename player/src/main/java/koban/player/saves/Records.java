package koban.player.saves;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import koban.content.Item;
import koban.player.levels.Origin;
import koban.rules.GameSnapshot.Carried;
import koban.rules.gear.Loadout;
import koban.store.JsonStore;

/**
 * Personal records and the campaign's progress, as stored, by {@link Origin#key}. They only ever improve, so two
 * windows' records can be joined in any order.
 *
 * @param carried what the avatar brings to a map: the best of each thing from all its wins on the map before
 * @param contents by a file's path, the {@link MapFingerprint} that it last had
 * @param tried the daily maps on which a first go was begun
 */
public record Records(
        Map<String, Best> best, Map<String, Carried> carried, Map<String, String> contents, Set<String> tried) {
    static final Records NONE = new Records(Map.of(), Map.of(), Map.of(), Set.of());

    public record Best(long score, int stars) {
        public Best {
            if (score < 0 || stars < 1 || stars > 3) {
                throw new IllegalArgumentException("no win scores " + score + " with " + stars + " stars");
            }
        }
    }

    public Records {
        best = Collections.unmodifiableMap(new TreeMap<>(best));
        carried = Collections.unmodifiableMap(new TreeMap<>(carried));
        contents = Collections.unmodifiableMap(new TreeMap<>(contents));
        tried = Collections.unmodifiableSet(new TreeSet<>(tried));
        // An unknown item then counts as damage to the file, and is not met later in a game.
        carried.values().forEach(Carried::toLoadout);
    }

    static JsonStore<Records> storeAt(Path file) {
        return new JsonStore<>(file, Records.class, 2).migrating(1, data -> {
            data.putObject("contents");
            data.putArray("tried");
        });
    }

    public Optional<Best> bestOn(Origin origin) {
        return Optional.ofNullable(best.get(origin.key()));
    }

    public Optional<Loadout> loadoutFor(Origin origin) {
        return Optional.ofNullable(carried.get(origin.key())).map(Carried::toLoadout);
    }

    /** What an avatar that brings this has on a map. */
    public Loadout arrivingAt(Origin origin, Loadout brought) {
        return loadoutFor(origin).map(stored -> bestOf(stored, brought)).orElse(brought);
    }

    public Records withWin(Origin origin, long score, int stars) {
        return joined(new Records(Map.of(origin.key(), new Best(score, stars)), Map.of(), Map.of(), Set.of()));
    }

    public Records withLoadout(Origin origin, Loadout loadout) {
        return joined(new Records(Map.of(), Map.of(origin.key(), Carried.of(loadout)), Map.of(), Set.of()));
    }

    public Records withTry(Origin daily) {
        return joined(new Records(Map.of(), Map.of(), Map.of(), Set.of(daily.key())));
    }

    Stream<Origin> files() {
        return Stream.concat(best.keySet().stream(), carried.keySet().stream())
                .flatMap(key -> Origin.fileOf(key).stream());
    }

    Records withContent(Origin file, String fingerprint) {
        return joined(new Records(Map.of(), Map.of(), Map.of(file.name(), fingerprint), Set.of()));
    }

    /** Gives a map all that it earned under a former name. */
    Records inherited(Origin former, Origin now) {
        Records won =
                bestOn(former).map(old -> withWin(now, old.score, old.stars)).orElse(this);
        return loadoutFor(former).map(old -> won.withLoadout(now, old)).orElse(won);
    }

    Records joined(Records later) {
        return new Records(
                joined(best, later.best, (a, b) -> new Best(Math.max(a.score, b.score), Math.max(a.stars, b.stars))),
                joined(carried, later.carried, (a, b) -> Carried.of(bestOf(a.toLoadout(), b.toLoadout()))),
                joined(contents, later.contents, (a, b) -> b),
                Stream.concat(tried.stream(), later.tried.stream()).collect(Collectors.toSet()));
    }

    /** As much of each thing as the one that has more of it. Nothing is added up, so replaying piles up no copies. */
    private static Loadout bestOf(Loadout one, Loadout other) {
        List<Item> more = new ArrayList<>(other.items());
        one.items().forEach(more::remove);
        more.addAll(0, one.items());
        return new Loadout(
                more,
                Math.max(one.ryo(), other.ryo()),
                Math.min(one.missingHp(), other.missingHp()),
                Math.min(one.missingChakra(), other.missingChakra()));
    }

    private static <V> Map<String, V> joined(Map<String, V> one, Map<String, V> other, BinaryOperator<V> both) {
        Map<String, V> all = new HashMap<>(one);
        other.forEach((key, value) -> all.merge(key, value, both));
        return all;
    }
}
