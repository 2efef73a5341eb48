package koban.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import koban.format.text.Words;
import koban.geometry.Area;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** Writes one JSON object a line. It streams, since data binding would double a short command's time. */
final class JsonLines {
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .characterEscapes(new LineEscapes())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private JsonLines() {}

    /** Prints and flushes a line in UTF-8, without ever holding it whole: it may list millions of tiles. */
    static void print(JsonObject object, OutputStream out) {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            write(json, object);
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof JsonObject object) {
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> field : object.fields.entrySet()) {
                json.writeFieldName(field.getKey());
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Iterable<?> values) {
            json.writeStartArray();
            for (Object each : values) {
                write(json, each);
            }
            json.writeEndArray();
        } else if (value instanceof Pos pos) {
            write(json, Arrays.asList(pos.x(), pos.y()));
        } else if (value instanceof Area area) {
            write(json, Arrays.asList(area.x(), area.y(), area.width(), area.height()));
        } else if (value instanceof Enum<?> constant) {
            json.writeString(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        } else {
            json.writeObject(value);
        }
    }

    /** JSON allows some characters as they are that terminals obey, and that many readers take for a line's end. */
    private static final class LineEscapes extends CharacterEscapes {
        private static final long serialVersionUID = 1L;
        private static final int DELETE = 0x7f;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes[DELETE] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return Words.disturbsALine(character) ? new SerializedString(String.format("\\u%04X", character)) : null;
        }
    }
}
