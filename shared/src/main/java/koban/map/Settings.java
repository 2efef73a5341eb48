package koban.map;

import java.util.List;
import koban.fields.Range;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a map but its tiles. Start from {@link #named} and change it through {@link #toBuilder}.
 *
 * @param timer seconds, or null for no limit
 * @param sight steps from the avatar, or null for the whole map
 * @param warmth the distances for hot, warm and cool, or none for no hint
 * @param exchange ryo for one point of energy; 0 turns buying off
 * @param next the next map of a campaign, relative to this map's folder
 */
public record Settings(
        String name,
        String author,
        String description,
        int danger,
        int wealth,
        int floor,
        int energy,
        int maxEnergy,
        int hp,
        int chakra,
        @Nullable Integer timer,
        @Nullable Integer sight,
        List<Integer> warmth,
        int exchange,
        Odds odds,
        @Nullable String next,
        LiveSettings live) {
    private static final int DEFAULT_ENERGY = 100;

    public Settings {
        Limits.LEVEL.require("danger", danger);
        Limits.LEVEL.require("wealth", wealth);
        Limits.FLOOR.require("floor", floor);
        Limits.ENERGY.require("energy", energy);
        new Range(energy, Limits.ENERGY.max()).require("maxEnergy", maxEnergy);
        Limits.HP.require("hp", hp);
        Limits.CHAKRA.require("chakra", chakra);
        Limits.EXCHANGE.require("exchange", exchange);
        if (timer != null) {
            Limits.SECONDS.require("timer", timer);
        }
        if (sight != null) {
            Limits.SIGHT.require("sight", sight);
        }
        warmth = List.copyOf(warmth);
        warmth.forEach(distance -> Limits.DISTANCE.require("a warmth distance", distance));
        if (!warmth.isEmpty()
                && (warmth.size() != 3 || warmth.get(0) >= warmth.get(1) || warmth.get(1) >= warmth.get(2))) {
            throw new IllegalArgumentException("warmth must be three rising distances, or none");
        }
        if (next != null && !staysInFolder(next)) {
            throw new IllegalArgumentException("next must be a relative path within the map's folder");
        }
    }

    /** The defaults, under a name. */
    public static Settings named(String name) {
        return new Settings(
                name,
                "",
                "",
                1,
                1,
                1,
                DEFAULT_ENERGY,
                DEFAULT_ENERGY,
                100,
                60,
                null,
                null,
                List.of(2, 5, 9),
                10,
                Odds.DEFAULT,
                null,
                LiveSettings.DEFAULT);
    }

    /** The {@code maxEnergy} of a map that gives none. */
    public static int defaultMaxEnergy(int energy) {
        return Math.max(DEFAULT_ENERGY, energy);
    }

    /** Judged on the text alone, so that a map means the same on every platform. */
    private static boolean staysInFolder(String path) {
        List<String> parts = List.of(path.split("[/\\\\]", -1));
        return !path.isBlank()
                && !parts.get(0).isEmpty()
                && !parts.contains("..")
                && path.chars().noneMatch(c -> c == ':' || Character.isISOControl(c));
    }

    public Builder toBuilder() {
        return new Builder(this);
    }

    /** Gathers changes; they are checked together by {@link #build}. */
    public static final class Builder {
        private String name;
        private String author;
        private String description;
        private int danger;
        private int wealth;
        private int floor;
        private int energy;
        private int maxEnergy;
        private int hp;
        private int chakra;
        private @Nullable Integer timer;
        private @Nullable Integer sight;
        private List<Integer> warmth;
        private int exchange;
        private Odds odds;
        private @Nullable String next;
        private LiveSettings live;

        private Builder(Settings from) {
            name = from.name;
            author = from.author;
            description = from.description;
            danger = from.danger;
            wealth = from.wealth;
            floor = from.floor;
            energy = from.energy;
            maxEnergy = from.maxEnergy;
            hp = from.hp;
            chakra = from.chakra;
            timer = from.timer;
            sight = from.sight;
            warmth = from.warmth;
            exchange = from.exchange;
            odds = from.odds;
            next = from.next;
            live = from.live;
        }

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder author(String value) {
            author = value;
            return this;
        }

        public Builder description(String value) {
            description = value;
            return this;
        }

        public Builder danger(int value) {
            danger = value;
            return this;
        }

        public Builder wealth(int value) {
            wealth = value;
            return this;
        }

        public Builder floor(int value) {
            floor = value;
            return this;
        }

        /** Also raises {@code maxEnergy} where it would be too low. */
        public Builder energy(int value) {
            energy = value;
            maxEnergy = Math.max(maxEnergy, value);
            return this;
        }

        public Builder maxEnergy(int value) {
            maxEnergy = value;
            return this;
        }

        public Builder hp(int value) {
            hp = value;
            return this;
        }

        public Builder chakra(int value) {
            chakra = value;
            return this;
        }

        public Builder timer(@Nullable Integer value) {
            timer = value;
            return this;
        }

        public Builder sight(@Nullable Integer value) {
            sight = value;
            return this;
        }

        public Builder warmth(List<Integer> value) {
            warmth = value;
            return this;
        }

        public Builder exchange(int value) {
            exchange = value;
            return this;
        }

        public Builder odds(Odds value) {
            odds = value;
            return this;
        }

        public Builder next(@Nullable String value) {
            next = value;
            return this;
        }

        public Builder live(LiveSettings value) {
            live = value;
            return this;
        }

        public Settings build() {
            return new Settings(
                    name,
                    author,
                    description,
                    danger,
                    wealth,
                    floor,
                    energy,
                    maxEnergy,
                    hp,
                    chakra,
                    timer,
                    sight,
                    warmth,
                    exchange,
                    odds,
                    next,
                    live);
        }
    }
}
