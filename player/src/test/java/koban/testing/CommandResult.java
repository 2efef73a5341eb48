package koban.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import koban.cli.Program;
import koban.cli.Streams;

/** What a command, run in this process, printed and returned. */
public record CommandResult(int status, String out, String err) {
    public static CommandResult of(Program program, Object... args) {
        return withInput("", program, args);
    }

    public static CommandResult withInput(String input, Program program, Object... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var streams = new Streams(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                UTF_8);
        int status =
                program.run(streams, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new CommandResult(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Each line of the output, parsed. */
    public List<JsonNode> json() {
        return out.lines().map(CommandResult::parse).toList();
    }

    public static JsonNode parse(String json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (JsonProcessingException e) {
            throw new AssertionError("not JSON: " + json, e);
        }
    }
}
