package koban.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import koban.fields.Field;
import koban.fields.Range;
import koban.format.text.EncodedText;
import koban.format.text.InputFiles;
import koban.format.text.Lines;
import koban.format.text.Numbers;
import koban.format.writing.Canonical;
import koban.format.yaml.Bullets;
import koban.format.yaml.Node;
import koban.format.yaml.YamlException;
import koban.format.yaml.YamlTree;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.MapDraft;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.TileMap;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/**
 * All that reading a map's text gives.
 *
 * @param featureLines in the order of the file, from 1
 * @param keyLines of the top-level keys, from 1
 */
public record Reading(
        TileMap map, List<Problem> warnings, Map<Pos, Integer> featureLines, Map<String, Integer> keyLines) {
    /** For a map that has no file of its own on a disk. The name stands in messages. */
    public static Reading of(byte[] bytes, String file, MapFolder folder) throws UnreadableMapException {
        Reading reading = of(EncodedText.decode(bytes), file);
        return reading.withMap(reading.map.in(folder));
    }

    static Reading of(EncodedText source, String file) throws UnreadableMapException {
        String text = source.text();
        ProblemList report = new ProblemList(file, YamlTree.linesOf(text));
        int damage = source.firstDamage();
        if (damage >= 0) {
            report.error(damage, "the bytes here are not " + source.charset() + " text; save the file as UTF-8");
            throw report.failure();
        }
        if (source.isGuess()) {
            report.warning((int) text.chars().takeWhile(c -> c < 128).count(), source.doubt());
        }
        return read(report, file);
    }

    static Reading of(String text, String file) throws UnreadableMapException {
        if (text.length() > InputFiles.MOST_BYTES) {
            throw new UnreadableMapException(new Problem(file, "cannot be read: " + InputFiles.TOO_LARGE));
        }
        return read(new ProblemList(file, YamlTree.linesOf(EncodedText.unmarked(text))), file);
    }

    /** Reads one value, typed as it would be after its key. Throws the first complaint. */
    static <T> @Nullable T value(Field<?, T> field, String yaml, Area map) {
        ProblemList report = new ProblemList("", YamlTree.linesOf(field.key() + ":\n  " + yaml.replace("\n", "\n  ")));
        try {
            TypedValue group = new TypedValue(field.key(), parse(report), report, map);
            T value = field.type().read(group.keys(List.of(field.key())).get(field.key()));
            if (report.errorCount() > 0) {
                throw report.failure();
            }
            return value;
        } catch (UnreadableMapException e) {
            throw new IllegalArgumentException(e.problems().get(0).message(), e);
        }
    }

    public OptionalInt lineOf(Pos feature) {
        return optional(featureLines.get(feature));
    }

    /** The line of a top-level key such as {@code start}. */
    public OptionalInt lineOf(String key) {
        return optional(keyLines.get(key));
    }

    private static OptionalInt optional(@Nullable Integer line) {
        return line == null ? OptionalInt.empty() : OptionalInt.of(line);
    }

    Reading withMap(TileMap equal) {
        return new Reading(equal, warnings, featureLines, keyLines);
    }

    private static Reading read(ProblemList report, String file) throws UnreadableMapException {
        try {
            return readKeys(report, file);
        } catch (UnreadableMapException e) {
            ProblemList cause = new ProblemList(file, report.lines());
            e.problems().stream()
                    .flatMap(problem -> Stream.ofNullable(Bullets.explaining(report.lines(), problem.line() - 1)))
                    .findFirst()
                    .ifPresent(bullet -> cause.error(bullet.offset(), String.valueOf(bullet.getMessage())));
            throw cause.errorCount() > 0 ? cause.failure() : e;
        }
    }

    private static Reading readKeys(ProblemList report, String file) throws UnreadableMapException {
        TypedValue root = new TypedValue("a map", parse(report), report, null);
        refuseNewer(root, "map");
        TypedMapping keys = root.keys(MapKeys.MAP);
        keys.get("koban").whole(new Range(1, Canonical.VERSION));
        if (!keys.get("grid").isGiven() && !keys.get("costs").isGiven()) {
            root.error("the map has no tiles; add \"grid: |\" with rows of terrain symbols, or \"costs: |\"");
        }
        Palette palette = PaletteReader.read(keys.get("terrain"));
        GroundReader ground = new GroundReader(keys.get("grid"), keys.get("costs"));
        Area area = ground.area();
        keys.liesOn(area);
        Settings settings =
                Settings.FIELDS.read(Settings.FIELDS.defaults().set(Settings.NAME, InputFiles.stem(file)), root, keys);
        MapDraft draft = draft(area, settings == null ? Settings.named("") : settings, palette);
        if (area != null) {
            ground.paint(draft, area, palette);
        }
        FeatureReader features = new FeatureReader(draft, area, settings != null);
        features.readStart(keys.get("start"));
        features.readFeatures(keys.get("features"));
        if (report.errorCount() > 0) {
            throw report.failure();
        }
        return new Reading(draft.snapshot(), report.warnings(), features.lines(), keyLines(keys, report));
    }

    private static Node parse(ProblemList report) throws UnreadableMapException {
        return parse(report, "this is not a map; a map is lines of \"key: value\", with at least a grid or costs");
    }

    static Node parse(ProblemList report, String unlessMapping) throws UnreadableMapException {
        Lines lines = report.lines();
        try {
            Node root = YamlTree.parse(lines);
            if (root instanceof Node.Mapping) {
                return root;
            }
            report.error(root, unlessMapping);
        } catch (YamlException e) {
            report.error(e.offset(), String.valueOf(e.getMessage()));
        }
        throw report.failure();
    }

    /** Alone, because a newer format's keys would fill the report with noise. */
    static void refuseNewer(TypedValue root, String noun) throws UnreadableMapException {
        if (!(root.node() instanceof Node.Mapping mapping)) {
            return;
        }
        for (Node.Entry entry : mapping.entries()) {
            if (entry.key().text().equalsIgnoreCase("koban")
                    && entry.value().resolved() instanceof Node.Scalar version
                    && Numbers.whole(version.text()) > Canonical.VERSION) {
                root.report()
                        .error(
                                version,
                                "this " + noun + " is in a newer format than this Koban reads, which is "
                                        + Canonical.VERSION + "; update Koban to open it");
                throw root.report().failure();
            }
        }
    }

    /** Where the size or the terrains are wrong, a draft that will be thrown away. */
    private static MapDraft draft(@Nullable Area area, Settings settings, @Nullable Palette palette) {
        return TileMap.blank(
                        area == null ? 1 : area.width(),
                        area == null ? 1 : area.height(),
                        settings,
                        palette == null ? Palette.DEFAULT : palette)
                .draft();
    }

    private static Map<String, Integer> keyLines(TypedMapping keys, ProblemList report) {
        Map<String, Integer> lines = new HashMap<>();
        for (String key : MapKeys.MAP) {
            Node node = keys.keyNode(key);
            if (node != null) {
                lines.put(key, report.lineOf(node));
            }
        }
        return lines;
    }
}
