package koban.board.art;

import static koban.board.art.Hues.LEAF;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import koban.map.Feature;

/** Picks a landmark's picture by the words of its name, or failing that by its material. */
final class Landmarks {
    static final Sprite BRIDGE = new Sprite(Buildings::bridge);

    private static final Sprite STONE_HOUSE = new Sprite(Buildings::stoneHouse);
    private static final Sprite WOODEN_HOUSE = new Sprite(Buildings::woodenHouse);
    private static final Sprite MONOLITH = new Sprite(Monuments::stones);
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+");
    private static final Map<String, Sprite> BY_WORD = new HashMap<>();
    private static final List<String> HOUSES =
            List.of("house", "hall", "inn", "home", "cottage", "tavern", "school", "library", "bakery", "teahouse");
    private static final List<String> MASONRY = List.of("stone", "brick", "marble", "granite", "slate");

    static {
        name(STONE_HOUSE, "manor bank barracks storehouse brick");
        name(WOODEN_HOUSE, "hut cabin barn farm farmhouse lodge shed stable boathouse wood wooden timber straw thatch");
        name(MONOLITH, "stone rock boulder cairn obelisk monolith grave tomb pillar");
        name(new Sprite(Buildings::shop), "shop market stall bazaar store");
        name(new Sprite(Buildings::tower), "tower watchtower keep castle fort gatehouse");
        name(new Sprite(Buildings::lighthouse), "lighthouse beacon");
        name(new Sprite(Buildings::mill), "mill windmill");
        name(new Sprite(Buildings::shrine), "shrine temple chapel church altar");
        name(new Sprite(Buildings::pagoda), "pagoda palace");
        name(new Sprite(Buildings::tent), "tent camp cloth canvas");
        name(new Sprite(Buildings::well), "well");
        name(BRIDGE, "bridge footbridge pier jetty dock");
        name(new Sprite(Buildings::cave), "cave mine den grotto lair");
        name(new Sprite(Monuments::fountain), "fountain spring water");
        name(new Sprite(Monuments::statue), "statue idol buddha jizo marble");
        name(new Sprite(Monuments::lantern), "lantern lamp");
        name(new Sprite(pen -> Monuments.tree(pen, LEAF)), "tree oak willow pine cedar elm camphor orchard leaves");
        name(new Sprite(pen -> Monuments.tree(pen, 0xf6b3c4)), "cherry sakura blossom plum");
        name(new Sprite(pen -> Monuments.tree(pen, 0xe2682f)), "maple");
        name(new Sprite(Monuments::palm), "palm oasis");
        name(new Sprite(Monuments::boat), "boat ship ferry wreck shipwreck raft");
        name(new Sprite(Monuments::crystal), "crystal ice glass gem");
        name(new Sprite(Monuments::fire), "fire campfire bonfire brazier");
        name(new Sprite(Monuments::bell), "bell bronze gold");
        name(new Sprite(Monuments::anvil), "forge smithy anvil iron metal steel");
    }

    private Landmarks() {}

    static Sprite of(Feature.Landmark landmark) {
        List<String> name = words(landmark.name());
        List<String> material = words(landmark.material());
        boolean masonry = MASONRY.stream().anyMatch(word -> material.contains(word) || name.contains(word));
        // The noun comes last in "the stone bridge", and before "of" in "the tower of ice".
        int end = name.contains("of") ? name.indexOf("of") : name.size();
        for (int i = end - 1; i >= 0; i--) {
            String word = known(name.get(i));
            if (HOUSES.contains(word)) {
                return masonry ? STONE_HOUSE : WOODEN_HOUSE;
            }
            Sprite named = BY_WORD.get(word);
            if (named != null) {
                return named;
            }
        }
        return material.stream()
                .filter(BY_WORD::containsKey)
                .findFirst()
                .map(BY_WORD::get)
                .orElse(MONOLITH);
    }

    /** A word in the singular, unless it is known as it stands. */
    private static String known(String word) {
        return BY_WORD.containsKey(word) || !word.endsWith("s") ? word : word.substring(0, word.length() - 1);
    }

    private static List<String> words(String text) {
        return List.of(BETWEEN_WORDS.split(text.toLowerCase(Locale.ROOT), -1));
    }

    private static void name(Sprite sprite, String words) {
        words(words).forEach(word -> BY_WORD.put(word, sprite));
    }
}
