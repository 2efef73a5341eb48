package koban.fields;

import java.util.List;
import java.util.Map;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/** Kinds of text. Prose keeps a word processor's curly quotes; around a word or a path they are a mistake. */
public enum TextType implements FieldType.Textual<String> {
    /** Prose that a form shows on one line. */
    LINE,
    /** Prose that may run to paragraphs. */
    PROSE,
    /** A word to type in chat. */
    WORD,
    /** A file's path, which stays within the map's folder. */
    PATH;

    /** YAML takes such quotes for part of the value. One alone is a symbol like any other. */
    public static boolean isCurlyQuoted(String text) {
        if (text.length() < 2) {
            return false;
        }
        char first = text.charAt(0);
        char last = text.charAt(text.length() - 1);
        // A single one may be an apostrophe, so those count only in pairs.
        return "“”„‟«»".indexOf(first) >= 0
                || "“”".indexOf(last) >= 0
                || ("‘’‚‛‹›".indexOf(first) >= 0 && "'‘’‹›".indexOf(last) >= 0);
    }

    @Override
    public @Nullable String read(FieldInput input) {
        return switch (this) {
            case LINE, PROSE -> input.text();
            case WORD -> {
                String word = input.filled("a word in quotes, such as \"!lw\"");
                if (word != null && !isWord(word)) {
                    input.refuse("one word, such as \"!lw\"", word, "");
                    yield null;
                }
                yield word;
            }
            case PATH -> {
                String path = input.exactText();
                if (path != null && !path.isEmpty() && !MapFolder.staysInside(path)) {
                    input.error(
                            input.name()
                                    + " must be a relative path within this file's folder, such as cave.yaml, with no .. in it");
                }
                yield path != null && MapFolder.staysInside(path) ? path : null;
            }
        };
    }

    @Override
    public Written write(String value) {
        return new Written.Text(value, !isProse() && isCurlyQuoted(value));
    }

    @Override
    public Map<String, Object> schema() {
        return switch (this) {
            case LINE, PROSE -> Schemas.object("type", List.of("string", "number", "boolean"));
            case WORD -> Schemas.object("type", "string", "pattern", "^\\S+$");
            case PATH -> Schemas.object("type", "string");
        };
    }

    @Override
    public void require(String key, String value) {
        if (this == WORD && !isWord(value)) {
            throw new IllegalArgumentException(key + " must be one word");
        }
        if (this == PATH && !MapFolder.staysInside(value)) {
            throw new IllegalArgumentException(key + " must be a relative path within the map's folder");
        }
    }

    @Override
    public String show(String value) {
        return value;
    }

    @Override
    public String parse(String text) {
        return text;
    }

    public boolean isProse() {
        return this == LINE || this == PROSE;
    }

    private static boolean isWord(String text) {
        return !text.isEmpty() && text.chars().noneMatch(Character::isWhitespace);
    }
}
