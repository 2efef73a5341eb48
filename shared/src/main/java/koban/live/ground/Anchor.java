package koban.live.ground;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import koban.geometry.Pos;
import koban.live.text.ChatText;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.TileMap;

/** A place that viewers can see and a clue or a command can name. */
public record Anchor(String name, Pos at) {
    private static final String START = "the start";

    /** The landmarks that a name picks out. Of two wells, "north of the well" would be a lie about one. */
    public static List<Anchor> landmarks(TileMap map) {
        List<Anchor> named = new ArrayList<>();
        for (Placed placed : map.features()) {
            if (placed.feature() instanceof Feature.Landmark landmark) {
                named.add(new Anchor(ChatText.phrase(landmark.name()), placed.at()));
            }
        }
        Map<String, Long> uses = named.stream().collect(Collectors.groupingBy(Anchor::key, Collectors.counting()));
        named.removeIf(anchor ->
                anchor.name.isEmpty() || anchor.key().equals(START) || uses.getOrDefault(anchor.key(), 0L) > 1);
        return named;
    }

    /** The places that every map has. */
    public static List<Anchor> startAndCorners(TileMap map) {
        List<Anchor> anchors = new ArrayList<>(List.of(new Anchor(START, map.start())));
        for (Compass corner : Compass.values()) {
            if (corner.isDiagonal()) {
                Pos at = new Pos(corner.dx < 0 ? 0 : map.width() - 1, corner.dy < 0 ? 0 : map.height() - 1);
                anchors.add(new Anchor("the " + corner.word() + " corner", at));
            }
        }
        return anchors;
    }

    private String key() {
        return name.toLowerCase(Locale.ROOT);
    }
}
