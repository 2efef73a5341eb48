package koban.format;

import java.util.List;
import java.util.Map;
import koban.map.Terrain;

/** Every key and fixed word of a map file. */
final class MapKeys {
    static final List<String> MAP = List.of(
            "koban",
            "name",
            "author",
            "description",
            "danger",
            "wealth",
            "floor",
            "start",
            "energy",
            "maxEnergy",
            "hp",
            "chakra",
            "timer",
            "sight",
            "warmth",
            "exchange",
            "odds",
            "next",
            "terrain",
            "grid",
            "costs",
            "features",
            "live");
    static final List<String> ODDS = List.of("trap", "nothing", "piece", "ruin", "huntBoost");
    static final List<String> TERRAIN = List.of("symbol", "cost", "blocked", "look", "color", "material");
    static final List<String> LOOKS =
            Terrain.BUILT_IN.stream().map(Terrain::name).toList();
    static final List<String> LIVE = List.of(
            "chests", "bounds", "clueEvery", "timeLimit", "claimRadius", "beaconRange", "speed", "prefix", "loot");
    static final List<String> LOOT = List.of("item", "count", "weight");

    static final List<String> TYPES = List.of("treasure", "bonus", "penalty", "chest", "ruin", "landmark", "sign");
    static final List<String> CHEST_KINDS = List.of("any", "locked");
    static final List<String> ANY_FEATURE =
            List.of("type", "at", "energy", "ryo", "hidden", "toStart", "kind", "name", "material", "text");
    static final Map<String, List<String>> FEATURE_BY_TYPE = Map.of(
            "treasure", List.of("type", "at"),
            "bonus", List.of("type", "at", "energy", "ryo", "hidden"),
            "penalty", List.of("type", "at", "energy", "ryo", "toStart", "hidden"),
            "chest", List.of("type", "at", "kind"),
            "ruin", List.of("type", "at"),
            "landmark", List.of("type", "at", "name", "material"),
            "sign", List.of("type", "at", "text"));

    private MapKeys() {}
}
