package koban.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.fields.Range;
import koban.format.text.Encoding;
import koban.format.text.InputFiles;
import koban.format.text.Lines;
import koban.format.text.Numbers;
import koban.format.writing.Canonical;
import koban.format.yaml.Node;
import koban.format.yaml.YamlException;
import koban.format.yaml.YamlTree;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.MapDraft;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * All that reading a map's text gives.
 *
 * @param featureLines in the order of the file
 */
record Reading(
        TileMap map,
        Encoding encoding,
        List<Problem> warnings,
        Map<Pos, Integer> featureLines,
        Map<String, Integer> keyLines) {
    static Reading of(Source source, String file) throws UnreadableMapException {
        Encoding encoding = source.encoding();
        String text = source.text();
        ProblemList report = new ProblemList(file, YamlTree.linesOf(text));
        if (encoding.isGuess()) {
            int at = 0;
            while (at < text.length() && text.charAt(at) < 128) {
                at++;
            }
            report.warning(at, "the file is not UTF-8, so it was read as Windows-1252; check its accented letters");
        }
        return read(report, encoding, file);
    }

    static Reading of(String text, String file) throws UnreadableMapException {
        if (text.length() > InputFiles.MOST_BYTES) {
            throw new UnreadableMapException(new Problem(file, "cannot be read: " + InputFiles.TOO_LARGE));
        }
        return read(new ProblemList(file, YamlTree.linesOf(Encoding.unmarked(text))), Encoding.UTF_8, file);
    }

    Reading withMap(TileMap equal) {
        return new Reading(equal, encoding, warnings, featureLines, keyLines);
    }

    private static Reading read(ProblemList report, Encoding encoding, String file) throws UnreadableMapException {
        TypedValue root = new TypedValue("a map", parse(report), report);
        refuseNewer(root);
        TypedMapping keys = TypedMapping.only(root, MapKeys.MAP);
        keys.get("koban").whole(new Range(1, Canonical.VERSION));
        if (!keys.get("grid").isGiven() && !keys.get("costs").isGiven()) {
            root.error("the map has no tiles; add \"grid: |\" with rows of terrain symbols, or \"costs: |\"");
        }
        Palette palette = PaletteReader.read(keys.get("terrain"));
        GroundReader ground = new GroundReader(keys.get("grid"), keys.get("costs"));
        Area area = ground.area();
        Settings settings = SettingsReader.read(keys, InputFiles.stem(file), LiveReader.read(keys.get("live"), area));
        MapDraft draft = draft(area, settings, palette);
        if (area != null) {
            ground.paint(draft, area, palette);
        }
        FeatureReader features = new FeatureReader(draft, area);
        features.readStart(keys.get("start"));
        features.readFeatures(keys.get("features"));
        if (report.errorCount() > 0) {
            throw report.failure();
        }
        return new Reading(draft.snapshot(), encoding, report.warnings(), features.lines(), keyLines(keys, report));
    }

    private static Node parse(ProblemList report) throws UnreadableMapException {
        Lines lines = report.lines();
        try {
            Node root = YamlTree.parse(lines);
            if (root instanceof Node.Mapping) {
                return root;
            }
            report.error(root, "this is not a map; a map is lines of \"key: value\", with at least a grid or costs");
        } catch (YamlException e) {
            report.error(e.offset(), String.valueOf(e.getMessage()));
        }
        throw report.failure();
    }

    /** Alone, because a newer format's keys would fill the report with noise. */
    private static void refuseNewer(TypedValue root) throws UnreadableMapException {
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
                                "this map is in a newer format than this Koban reads, which is " + Canonical.VERSION
                                        + "; update Koban to open it");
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
