package koban.format.yaml;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Jackson's streaming YAML parser, opened up to show the style, anchor and marks of each token. */
final class YamlTokens extends YAMLParser {
    private static final YAMLFactory FACTORY = new Factory();

    private YamlTokens(IOContext context, LoaderOptions options, Reader reader) {
        super(context, 0, 0, options, null, reader);
    }

    static YamlTokens of(Reader text) throws IOException {
        return (YamlTokens) FACTORY.createParser(text);
    }

    /** The event behind the next token; null at the end of the text. */
    @Nullable
    Event advance() throws IOException {
        return nextToken() == null ? null : _lastEvent;
    }

    /** The event behind the token at which the parser stopped. */
    @Nullable
    Event last() {
        return _lastEvent;
    }

    /** Every scalar stays text: what it means depends on its key, not on its looks. */
    @Override
    protected JsonToken _decodeScalar(ScalarEvent scalar) {
        return JsonToken.VALUE_STRING;
    }

    private static final class Factory extends YAMLFactory {
        private static final long serialVersionUID = 1L;

        @Override
        protected YAMLParser _createParser(Reader reader, IOContext context) {
            LoaderOptions options = new LoaderOptions();
            options.setCodePointLimit(Integer.MAX_VALUE);
            return new YamlTokens(context, options, reader);
        }
    }
}
