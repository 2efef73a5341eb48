package koban.player.saves;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import koban.player.levels.Origin;
import koban.rules.GameSnapshot;
import koban.rules.gear.Loadout;

/**
 * Personal records and the campaign's progress, as stored, both by {@link Origin#key}.
 *
 * @param carried what the avatar brings to a map, from its last win on the map before
 */
public record Records(Map<String, Best> best, Map<String, GameSnapshot.Carried> carried) {
    static final Records NONE = new Records(Map.of(), Map.of());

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
        // An unknown item then counts as damage to the file, and is not met later in a game.
        carried.values().forEach(GameSnapshot.Carried::toLoadout);
    }

    public Optional<Best> bestOn(Origin origin) {
        return Optional.ofNullable(best.get(origin.key()));
    }

    public Loadout loadoutFor(Origin origin) {
        GameSnapshot.Carried stored = carried.get(origin.key());
        return stored == null ? Loadout.FRESH : stored.toLoadout();
    }

    /** Keeps the higher score and the more stars. */
    public Records withWin(Origin origin, long score, int stars) {
        Map<String, Best> changed = new HashMap<>(best);
        changed.merge(
                origin.key(),
                new Best(score, stars),
                (old, now) -> new Best(Math.max(old.score, now.score), Math.max(old.stars, now.stars)));
        return new Records(changed, carried);
    }

    public Records withLoadout(Origin origin, Loadout loadout) {
        Map<String, GameSnapshot.Carried> changed = new HashMap<>(carried);
        changed.put(origin.key(), GameSnapshot.Carried.of(loadout));
        return new Records(best, changed);
    }
}
