package koban.format.yaml;

import java.util.HashMap;
import java.util.Map;

/** Keeps one copy of each of the few words that a hundred thousand features repeat. */
final class Vocabulary {
    private static final int MOST_WORDS = 10_000;

    private final Map<String, String> words = new HashMap<>();

    String shared(String word) {
        String known = words.get(word);
        if (known == null && words.size() < MOST_WORDS) {
            words.put(word, word);
        }
        return known == null ? word : known;
    }
}
