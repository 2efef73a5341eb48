package koban.live.ground;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import koban.geometry.Pos;
import koban.live.text.Typed;
import koban.map.TileMap;

/** The places that clues name, by the words that viewers type for them. Spaces and a leading "the" do not count. */
public final class Gazetteer {
    private static final int SHORTEST_PART = 3;
    private static final int MOST_WORDS = 20;

    private final NavigableMap<String, Anchor> byName = new TreeMap<>();
    private final Map<String, List<Anchor>> byWord = new HashMap<>();
    private final List<Anchor> landmarks;

    /** A place, and how many words its name took. */
    public record Match(Anchor place, int words) {}

    public Gazetteer(TileMap map) {
        List<Anchor> named = Anchor.landmarks(map);
        named.stream().collect(groupingBy(Gazetteer::key)).forEach((key, places) -> {
            if (!key.isEmpty() && places.size() == 1) {
                byName.put(key, places.get(0));
            }
        });
        Anchor.startAndCorners(map).forEach(place -> byName.putIfAbsent(key(place), place));
        landmarks = named.stream()
                .filter(place -> place.equals(byName.get(key(place))))
                .toList();
        for (Anchor place : landmarks) {
            wordsOf(place).stream()
                    .distinct()
                    .forEach(word -> byWord.computeIfAbsent(word, unused -> new ArrayList<>())
                            .add(place));
        }
    }

    public Optional<Anchor> landmarkNearest(Pos tile) {
        return landmarks.stream().min(Comparator.comparingInt(place -> Walks.squaredDistance(place.at(), tile)));
    }

    /** The place with the longest whole name that the words begin with. */
    public Optional<Match> named(List<String> words) {
        Match longest = null;
        String name = "";
        for (int count = 1; count <= Math.min(MOST_WORDS, words.size()); count++) {
            name += words.get(count - 1);
            Anchor place = byName.get(name);
            longest = place == null ? longest : new Match(place, count);
        }
        return Optional.ofNullable(longest);
    }

    /** The only place whose name has this word, or else the only one whose name begins so. */
    public Optional<Anchor> hintedBy(String word) {
        if (word.length() < SHORTEST_PART) {
            return Optional.empty();
        }
        List<Anchor> places = byWord.containsKey(word)
                ? byWord.get(word)
                : byName.subMap(word, word + Character.MAX_VALUE).values().stream()
                        .limit(2)
                        .toList();
        return places.size() == 1 ? Optional.of(places.get(0)) : Optional.empty();
    }

    private static String key(Anchor place) {
        return String.join("", wordsOf(place));
    }

    private static List<String> wordsOf(Anchor place) {
        List<String> words = Typed.words(Typed.folded(place.name()));
        return words.size() > 1 && words.get(0).equals("the") ? words.subList(1, words.size()) : words;
    }
}
