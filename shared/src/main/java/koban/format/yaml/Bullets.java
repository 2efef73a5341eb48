package koban.format.yaml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import koban.format.text.Lines;
import org.jspecify.annotations.Nullable;

/**
 * Finds the list item that begins with what a word processor or a web page made of its dash. YAML reads such a line as
 * text or as a key, so the fault shows up in many forms, and often a line away.
 */
public final class Bullets {
    /** The private-use characters are Word's own bullets. */
    private static final Pattern BULLET = Pattern.compile(
            "[\\p{Pd}−&&[^-]]|[•◦‣⁃∙·●○■□▪▫►▸➢・\\uf0a7\\uf0b7]|(?:--|[*+]|\\d{1,3}[.)])(?=\\h)|-(?=[{\\p{L}])");

    private static final Pattern OPENS_LIST = Pattern.compile("(?i)(?!grid|costs)[^#]*:(?:\\s+&\\S+)?(?:\\s+#.*)?");

    private Bullets() {}

    /** The bullet that would explain a fault on this line: its own, its item's, or that of the list which it opens. */
    public static @Nullable YamlException explaining(Lines lines, int faulty) {
        int below = faulty + 1;
        while (below < lines.count() && isEmpty(lines, below)) {
            below++;
        }
        boolean opens = OPENS_LIST.matcher(lines.content(faulty)).matches();
        for (int line : new int[] {faulty, parentOf(lines, faulty), opens && below < lines.count() ? below : -1}) {
            Matcher bullet = BULLET.matcher(line < 0 ? "" : lines.content(line));
            int key = bullet.lookingAt() ? parentOf(lines, line) : -1;
            if (key >= 0 && OPENS_LIST.matcher(lines.content(key)).matches()) {
                return new YamlException(
                        lines.contentStart(line),
                        "this list item begins with " + nameOf(bullet.group())
                                + "; begin every item with the keyboard's plain dash and a space, \"- \"");
            }
        }
        return null;
    }

    private static String nameOf(String bullet) {
        if (bullet.equals("-")) {
            return "a dash that no space follows";
        }
        return (bullet.matches("[\\p{Pd}−]") ? "the typeset dash \"" : "the bullet \"") + bullet + "\"";
    }

    /** The line that this one stands under, or -1. A list's items may be indented no deeper than its key. */
    private static int parentOf(Lines lines, int child) {
        int indent = lines.indent(child);
        boolean item = isItem(lines, child);
        int line = child - 1;
        while (line >= 0
                && (isEmpty(lines, line)
                        || lines.indent(line) > indent
                        || (lines.indent(line) == indent && (!item || isItem(lines, line))))) {
            line--;
        }
        return line;
    }

    private static boolean isItem(Lines lines, int line) {
        return lines.content(line).startsWith("-")
                || BULLET.matcher(lines.content(line)).lookingAt();
    }

    private static boolean isEmpty(Lines lines, int line) {
        return lines.isBlank(line) || lines.text().charAt(lines.contentStart(line)) == '#';
    }
}
