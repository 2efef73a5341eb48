package koban.format.pack;

import java.io.IOException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import koban.format.text.Words;
import koban.store.MapFolder;

/** What a file in a pack may be called, judged on the text alone so that a pack means the same on every platform. */
final class EntryNames {
    private static final int LONGEST = 1024;
    /** Windows takes these for devices, or for the folder itself or its parent. */
    private static final Pattern SPECIAL =
            Pattern.compile("(?i)(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9¹²³]) *(\\..*)?|[. ]+");
    /** What systems and tools leave in a folder. */
    private static final Pattern LITTER =
            Pattern.compile("(?i)__MACOSX|\\.DS_Store|\\._.*|Thumbs\\.db|desktop\\.ini|\\.git");

    private EntryNames() {}

    static void require(String name) throws IOException {
        if (name.length() > LONGEST) {
            throw refusal(name, "is longer than the limit of 1,024 characters");
        }
        if (name.chars().anyMatch(Character::isISOControl)) {
            throw refusal(name, "has a control character in it");
        }
        if (!MapFolder.staysInside(name)) {
            throw refusal(name, "leads out of the pack");
        }
        if (anyPart(name, SPECIAL)) {
            throw refusal(name, "is one that Windows does not take for a file");
        }
    }

    static boolean isLitter(String name) {
        return anyPart(name, LITTER);
    }

    /** Equal for names that Windows or macOS take for one file. */
    static String key(String path) {
        return composed(path).toLowerCase(Locale.ROOT);
    }

    /** macOS zips a letter and its accent as two characters, where a map has one. */
    static String composed(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC);
    }

    static IOException refusal(String name, String fault) {
        return new IOException("the name " + Words.quoted(name) + " " + fault);
    }

    private static boolean anyPart(String name, Pattern pattern) {
        return Stream.of(MapFolder.plain(name).split("/", -1)).anyMatch(pattern.asMatchPredicate());
    }
}
