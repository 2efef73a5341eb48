package koban.analysis.generator;

import java.util.List;
import koban.map.Look;
import koban.map.Terrain;
import koban.rules.dice.Dice;

/** The look of a map: its terrains, and the words that its places are named with. */
enum Climate {
    SPRING(
            "Petals drift over the roads of a green valley.",
            "Blossom Petal Swallow Plum Dewdrop Heron Firefly Willow",
            "Vale Meadows Crossing Fields Reach Hollow",
            "shrine mill teahouse pagoda well statue farm bell inn",
            "cherry"),
    AUTUMN(
            "The maples have turned, and the roads are deep in leaves.",
            "Maple Ember Harvest Copper Persimmon Fox Cricket Amber",
            "Glen Terraces Hollow Ridge Woods Road",
            "shrine pagoda mill teahouse lantern barn statue well tower",
            "maple"),
    FEN(
            "Mist lies over the reeds. Dry ground is worth a detour.",
            "Misty Kappa Bittern Drowned Whispering Toad Reed Lantern",
            "Fen Marshes Mire Levels Moor Shallows",
            "hut lantern idol shrine tower bell grave camp",
            "willow"),
    DESERT(
            "One river waters the dunes, and the caravans keep close to it.",
            "Sunken Mirage Saffron Scorpion Caravan Gilded Thirsty Jackal",
            "Dunes Sands Wastes Basin Trail Flats",
            "camp well obelisk bazaar tower tomb statue tent",
            "palm"),
    WINTER(
            "Snow has closed the high ground, and the water is bitter cold.",
            "Frozen Crane Snowdrift Silver Wolf Hoarfrost Silent Icicle",
            "Pass Heights Tundra Frontier Valley Drifts",
            "lodge shrine tower campfire cairn bell cabin statue",
            "crystal"),
    VOLCANO(
            "Lava runs where the rivers did. The bridges still hold.",
            "Cinder Smoking Oni Scorched Obsidian Brimstone Dragon Ashen",
            "Caldera Crags Wastes Furnace Slopes Rift",
            "forge idol tower brazier camp obelisk tomb shrine",
            "crystal");

    private static final Terrain FORD = terrain("ford", '=', 4, Look.WATER, 0xa5dde6);
    private static final Terrain DEEP = new Terrain("deeps", 'w', 1, true, Look.WATER, 0x3f93bd, "water");
    private static final Terrain RUBBLE = terrain("rubble", 'x', 2, Look.PATH, 0xcfc6b6);

    final String description;
    private final String adjectives;
    private final String nouns;
    private final String buildings;

    /** The landmark that stands among trees. */
    final String tree;

    Climate(String description, String adjectives, String nouns, String buildings, String tree) {
        this.description = description;
        this.adjectives = adjectives;
        this.nouns = nouns;
        this.buildings = buildings;
        this.tree = tree;
    }

    /** Green lands come up twice as often as the harsh ones. */
    static Climate pick(Dice dice) {
        return dice.pick(List.of(SPRING, SPRING, AUTUMN, AUTUMN, FEN, DESERT, WINTER, VOLCANO));
    }

    String mapName(Dice dice) {
        return dice.pick(words(adjectives)) + " " + dice.pick(words(nouns));
    }

    List<String> buildings() {
        return words(buildings);
    }

    Terrain terrain(GroundRole ground) {
        Terrain usual = usual(ground);
        return switch (this) {
            case SPRING -> usual;
            case AUTUMN -> autumn(ground, usual);
            case FEN -> fen(ground, usual);
            case DESERT -> desert(ground, usual);
            case WINTER -> winter(ground, usual);
            case VOLCANO -> volcano(ground, usual);
        };
    }

    private static Terrain usual(GroundRole ground) {
        return switch (ground) {
            case OPEN -> Terrain.GRASS;
            case SHORE -> Terrain.SAND;
            case WOOD -> Terrain.FOREST;
            case GROVE -> terrain("blossom", '*', 4, Look.FOREST, 0xf2a7bd);
            case MARSH -> Terrain.SWAMP;
            case HEIGHTS -> Terrain.HILLS;
            case RIVER, LAKE -> Terrain.WATER;
            case DEEP -> DEEP;
            case FORD -> FORD;
            case ROAD, BRIDGE -> Terrain.PATH;
            case COURT -> RUBBLE;
            case WALL -> Terrain.WALL;
        };
    }

    private static Terrain autumn(GroundRole ground, Terrain usual) {
        return switch (ground) {
            case OPEN -> tinted(usual, 0xcbc765);
            case WOOD -> terrain("maple", 'm', 5, Look.FOREST, 0xe0652f);
            case GROVE -> terrain("ginkgo", 'y', 4, Look.FOREST, 0xeeb23a);
            default -> usual;
        };
    }

    private static Terrain fen(GroundRole ground, Terrain usual) {
        return switch (ground) {
            case OPEN -> tinted(usual, 0xaac873);
            case GROVE, SHORE -> terrain("reeds", '"', 4, Look.SWAMP, 0x9cc08c);
            case RIVER, LAKE -> tinted(usual, 0x62b0b4);
            default -> usual;
        };
    }

    private static Terrain desert(GroundRole ground, Terrain usual) {
        return switch (ground) {
            case OPEN -> new Terrain("sand", ':', 2, false, Look.SAND, 0xf8d98e, "");
            case SHORE, MARSH -> Terrain.GRASS;
            case WOOD -> terrain("dune", 'n', 6, Look.SAND, 0xe9ac5c);
            case GROVE -> terrain("scrub", '*', 4, Look.FOREST, 0x9aa94e);
            case HEIGHTS -> tinted(usual, 0xcf7f52);
            case ROAD, BRIDGE -> tinted(usual, 0xc9a274);
            default -> usual;
        };
    }

    private static Terrain winter(GroundRole ground, Terrain usual) {
        return switch (ground) {
            case OPEN, SHORE -> terrain("snow", '*', 3, Look.SAND, 0xf6f9ff);
            case WOOD, GROVE -> tinted(usual(GroundRole.WOOD), 0x7fb0b4);
            case MARSH -> terrain("drifts", ';', 6, Look.SAND, 0xd9e3f5);
            case FORD -> terrain("ice", '=', 2, Look.WATER, 0xbfe6f2);
            case HEIGHTS -> tinted(usual, 0xa9b6cf);
            case ROAD, BRIDGE -> tinted(usual, 0xcfc4bb);
            default -> usual;
        };
    }

    private static Terrain volcano(GroundRole ground, Terrain usual) {
        return switch (ground) {
            case OPEN -> terrain("ash", '-', 2, Look.SAND, 0xa2959a);
            case SHORE, MARSH -> terrain("cinders", ';', 4, Look.SAND, 0x85777f);
            case WOOD -> tinted(usual, 0x7a4a44);
            case GROVE -> terrain("sulphur", '"', 5, Look.SWAMP, 0xbdb648);
            case HEIGHTS -> tinted(usual, 0x76666e);
            case RIVER, LAKE, DEEP -> terrain("lava", '!', 25, Look.WATER, 0xf26a24);
            case FORD -> terrain("crust", '=', 6, Look.WATER, 0xa8503a);
            case ROAD, BRIDGE -> tinted(usual, 0xd2bda4);
            default -> usual;
        };
    }

    private static Terrain terrain(String name, char symbol, int cost, Look look, int color) {
        return new Terrain(name, symbol, cost, false, look, color, "");
    }

    private static Terrain tinted(Terrain usual, int color) {
        return new Terrain(usual.name(), usual.symbol(), usual.cost(), false, usual.look(), color, "");
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }
}
