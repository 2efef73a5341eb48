package koban.format;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import koban.fields.ChoiceType;
import koban.format.writing.Canonical;
import koban.map.FeatureArt;
import koban.map.FeatureKind;
import koban.map.Terrain;

/** The keys of a map file: the declared fields, and those that hold the tiles. */
final class MapKeys {
    static final List<String> MAP = Canonical.keys();
    static final List<String> LOOKS =
            Terrain.BUILT_IN.stream().map(Terrain::name).toList();
    static final ChoiceType<FeatureKind> TYPE = new ChoiceType<>(List.of(FeatureKind.values()), FeatureKind::id);
    static final Map<FeatureKind, List<String>> BY_KIND = new EnumMap<>(FeatureKind.class);
    static final List<String> ANY_FEATURE;

    static {
        for (FeatureKind kind : FeatureKind.values()) {
            BY_KIND.put(
                    kind,
                    Stream.of(List.of("type", "at"), kind.fields().keys(), FeatureArt.FIELDS.keys())
                            .flatMap(List::stream)
                            .toList());
        }
        ANY_FEATURE = BY_KIND.values().stream().flatMap(List::stream).distinct().toList();
    }

    private MapKeys() {}
}
