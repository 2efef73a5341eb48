package koban.format;

import java.nio.charset.StandardCharsets;
import java.util.List;
import koban.fields.Range;
import koban.fields.TextType;
import koban.fields.Written;
import koban.format.text.EncodedText;
import koban.format.writing.Canonical;
import koban.format.yaml.YamlTree;
import koban.store.MapFolder;

/** The file in a pack that names its first map. */
public final class PackManifest {
    public static final String NAME = "pack.yaml";

    private PackManifest() {}

    /** The plain path of the first map. The file's name stands in messages. */
    public static String read(byte[] bytes, String file) throws UnreadableMapException {
        String text = EncodedText.decode(bytes).text();
        ProblemList report = new ProblemList(file, YamlTree.linesOf(text));
        String form = NAME + " must name the first map, as in \"first: 01.yaml\"";
        if (text.isBlank()) {
            throw new UnreadableMapException(new Problem(file, 1, 1, form));
        }
        TypedValue root = new TypedValue(NAME, Reading.parse(report, form), report, null);
        Reading.refuseNewer(root, "pack");
        TypedMapping keys = root.keys(List.of("koban", "first"));
        keys.get("koban").whole(new Range(1, Canonical.VERSION));
        String first = TextType.PATH.read(keys.get("first"));
        if (first == null && report.errorCount() == 0) {
            root.error(form);
        }
        if (first == null || report.errorCount() > 0) {
            throw report.failure();
        }
        return MapFolder.plain(first);
    }

    public static byte[] bytes(String first) {
        String text =
                "koban: " + Canonical.VERSION + "\nfirst: " + Canonical.line(new Written.Text(first, false)) + "\n";
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
