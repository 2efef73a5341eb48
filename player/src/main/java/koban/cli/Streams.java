package koban.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;

/** A command's standard streams, and the charset of the text that people read and type on them. */
public record Streams(InputStream in, PrintStream out, PrintStream err, Charset charset) {
    /** For a program at the other end, which cannot know the terminal's charset. */
    Streams inUtf8() {
        return new Streams(in, out, err, UTF_8);
    }

    static Streams ofProcess() {
        // Java 19 made the older property official under the shorter name.
        String name = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding"));
        Charset charset = name != null && Charset.isSupported(name) ? Charset.forName(name) : Charset.defaultCharset();
        // ASCII only means that no locale is set, and would turn every other letter into a question mark.
        return new Streams(System.in, System.out, System.err, charset.equals(US_ASCII) ? UTF_8 : charset);
    }
}
