package koban.editor.panels;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import koban.editor.operations.Paint;
import koban.fields.PositionType;
import koban.fields.TextType;
import koban.map.Feature;
import koban.map.FeatureKind;
import koban.map.Roster;
import koban.prose.GameWords;

/** What the palette offers to put on a tile: the start, each kind of feature, and two variants of note. */
record Placeable(String title, String hint, Paint usual) {
    /** Where the defaults would do nothing. */
    private static final Map<FeatureKind, Feature> STARTERS = Map.of(
            FeatureKind.BONUS, new Feature.Bonus(10, 0, true),
            FeatureKind.PENALTY, new Feature.Penalty(5, 0, false, true));

    static List<Placeable> all() {
        List<Placeable> all = new ArrayList<>();
        all.add(new Placeable("Start", "Where the avatar begins", new Paint.Start()));
        for (FeatureKind kind : FeatureKind.values()) {
            all.add(of(GameWords.capital(kind.id()), kind.hint(), STARTERS.getOrDefault(kind, kind.usual())));
            if (kind == FeatureKind.CHEST) {
                all.add(of("Locked", "A locked chest: an item and ryo", new Feature.Chest(true)));
                all.add(of(
                        "Setback",
                        "A penalty that sends the avatar back to the start",
                        new Feature.Penalty(0, 0, true, true)));
            }
        }
        return all;
    }

    /** Whether the next one placed should be like the last: so with amounts, but not with words, a position or a chest's contents. */
    static boolean isRepeated(Paint paint) {
        return paint instanceof Paint.Place place
                && Roster.BOTH.stream()
                        .allMatch(roster -> roster.namedBy(place.feature()).isEmpty())
                && place.feature().kind().fields().inFile().stream()
                        .noneMatch(field -> field.type() instanceof PositionType
                                || (field.type() instanceof TextType text && text.isProse()));
    }

    /** A key and a gate come in pairs, so the colour of the one in hand passes to the other. */
    static Paint matched(Paint paint, Paint inHand) {
        if (paint instanceof Paint.Place place && inHand instanceof Paint.Place held) {
            if (place.feature() instanceof Feature.Key && held.feature() instanceof Feature.Gate gate) {
                return new Paint.Place(new Feature.Key(gate.color()), place.art());
            } else if (place.feature() instanceof Feature.Gate && held.feature() instanceof Feature.Key key) {
                return new Paint.Place(new Feature.Gate(key.color()), place.art());
            }
        }
        return paint;
    }

    /** Whether a paint is of this kind, whatever its amounts or text. */
    boolean covers(Paint paint) {
        if (paint instanceof Paint.Place place && usual instanceof Paint.Place own) {
            return place.name().equals(own.name()) && isVariant(place.feature()) == isVariant(own.feature());
        }
        return paint.equals(usual);
    }

    private static Placeable of(String title, String hint, Feature feature) {
        return new Placeable(title, hint, new Paint.Place(feature));
    }

    private static boolean isVariant(Feature feature) {
        return (feature instanceof Feature.Chest chest && chest.locked())
                || (feature instanceof Feature.Penalty penalty && penalty.toStart());
    }
}
