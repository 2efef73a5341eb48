package koban.map;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;

/**
 * A picture that a landmark can have, as {@code landmarks.properties} lists them.
 *
 * @param words those that pick it, in a landmark's name or as its material
 * @param materials those that make it the choice for a word that it shares with another look
 */
public record LandmarkLook(String id, List<String> words, List<String> materials) {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+");
    private static final List<LandmarkLook> ALL = load();
    private static final Map<String, List<LandmarkLook>> BY_WORD = new HashMap<>();

    static {
        for (LandmarkLook look : ALL) {
            look.words.forEach(word ->
                    BY_WORD.computeIfAbsent(word, first -> new ArrayList<>()).add(look));
        }
    }

    /** In the order of their ids. */
    public static List<LandmarkLook> all() {
        return ALL;
    }

    /** Its own look, or else the one that the words of its name suggest, or failing that its material. */
    public static LandmarkLook of(Feature.Landmark landmark) {
        if (landmark.look() != null) {
            return landmark.look();
        }
        List<String> name = split(landmark.name());
        List<String> clues = new ArrayList<>();
        // The noun comes last in "the stone bridge", and before "of" in "the tower of ice".
        for (String word : name.subList(0, name.contains("of") ? name.indexOf("of") : name.size())) {
            boolean plural = word.endsWith("s") && !BY_WORD.containsKey(word);
            clues.add(0, plural ? word.substring(0, word.length() - 1) : word);
        }
        List<String> material = split(landmark.material());
        clues.addAll(material);
        String clue = clues.stream().filter(BY_WORD::containsKey).findFirst().orElse("stone");
        return Collections.max(
                BY_WORD.getOrDefault(clue, ALL), Comparator.comparingInt(look -> look.fit(name, material)));
    }

    private int fit(List<String> name, List<String> material) {
        if (materials.isEmpty()) {
            return 0;
        }
        return Collections.disjoint(materials, name) && Collections.disjoint(materials, material) ? -1 : 1;
    }

    private static List<String> split(String text) {
        return text.isEmpty() ? List.of() : List.of(BETWEEN_WORDS.split(text.toLowerCase(Locale.ROOT), -1));
    }

    private static List<LandmarkLook> load() {
        Properties lines = new Properties();
        try (InputStream in = LandmarkLook.class.getResourceAsStream("landmarks.properties")) {
            lines.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException("the landmarks' looks cannot be read", e);
        }
        return lines.stringPropertyNames().stream()
                .filter(key -> !key.endsWith(".materials"))
                .sorted()
                .map(id -> new LandmarkLook(
                        id, split(lines.getProperty(id)), split(lines.getProperty(id + ".materials", ""))))
                .toList();
    }
}
