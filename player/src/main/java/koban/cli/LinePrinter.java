package koban.cli;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import koban.format.text.Words;
import org.jspecify.annotations.Nullable;

/** Each {@code println} is one line of plain text, whatever a map's texts or a file's name bring into it. */
final class LinePrinter extends PrintWriter {
    LinePrinter(OutputStream out, Charset charset) {
        super(out, true, charset);
    }

    @Override
    public void println(@Nullable String line) {
        super.println(Words.oneLine(String.valueOf(line)));
    }

    @Override
    public void println(@Nullable Object line) {
        println(String.valueOf(line));
    }
}
