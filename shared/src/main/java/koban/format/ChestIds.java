package koban.format;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import koban.format.text.Words;
import koban.map.Feature;
import koban.map.Roster;
import koban.map.Settings;

/** Finds what the ids in a chest mean, however they are spelt. */
public final class ChestIds {
    private ChestIds() {}

    /** The feature with its ids as the map spells them. One that is unknown or repeated is dropped, with a complaint about its key. */
    public static Feature resolved(Feature feature, Settings map, BiConsumer<String, String> complain) {
        Feature known = feature;
        for (Roster<?> roster : Roster.BOTH) {
            Set<String> seen = new HashSet<>();
            known = roster.renaming(known, typed -> {
                String id = roster.find(map, typed).isPresent() ? typed : Words.match(typed, roster.ids(map));
                if (id == null) {
                    complain.accept(roster.naming().key(), unknown(typed, roster, map));
                } else if (!seen.add(id)) {
                    complain.accept(
                            roster.naming().key(),
                            "a chest's cards must all be different, and " + Words.quoted(id) + " is there twice");
                }
                return id;
            });
        }
        return known;
    }

    private static String unknown(String typed, Roster<?> roster, Settings map) {
        String noun = roster.builtIn().noun();
        return Words.quoted(typed) + " is no built-in " + noun + ", and none of this map's own; did you mean "
                + Words.shortened(Words.closest(typed, roster.ids(map))) + "? A new one goes under " + noun
                + "s, at the top level";
    }
}
