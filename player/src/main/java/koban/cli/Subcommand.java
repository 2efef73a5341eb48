package koban.cli;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import koban.format.MapFile;
import koban.format.Reading;
import koban.format.UnreadableMapException;
import koban.format.pack.Pack;
import koban.map.TileMap;
import koban.prose.GameWords;
import koban.rules.Unplayable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** One of the program's commands. A subclass adds picocli's annotations and {@link #run}. */
@SuppressWarnings("NullAway.Init") // picocli and the Program fill the fields.
public abstract class Subcommand implements Callable<Integer> {
    protected static final int DONE = 0;
    protected static final int BAD_INPUT = 1;

    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    @SuppressWarnings("UnusedVariable")
    private boolean help;

    Streams streams;
    boolean opensWindow;

    /** Does the work and returns the exit status. Either exception prints its message and exits with 1. */
    protected abstract int run() throws InputException, UnreadableMapException;

    @Override
    public final Integer call() {
        try {
            return run();
        } catch (InputException e) {
            err().println(e.getMessage());
        } catch (UnreadableMapException e) {
            e.problems().forEach(err()::println);
        }
        return BAD_INPUT;
    }

    /** For results. Here and in {@link #err}, text from a map or a file name must go through {@code println}. */
    protected final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** For messages and progress. */
    protected final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    protected final BufferedReader in() {
        return new BufferedReader(new InputStreamReader(streams.in(), streams.charset()));
    }

    protected final void printJson(JsonObject object) {
        JsonLines.print(object, streams.out());
    }

    /** To throw for an option that makes no sense; the exit status is 2. */
    protected final ParameterException wrongCall(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    /** Reads a map, or the first of a pack, and prints its file's warnings. */
    protected final TileMap readMap(Path path) throws UnreadableMapException {
        if (Pack.isNamedLikeOne(path.toString())) {
            Pack pack = Pack.open(path);
            return warned(pack.read(pack.first()));
        }
        return warned(MapFile.read(path).reading());
    }

    protected final TileMap warned(Reading file) {
        file.warnings().forEach(err()::println);
        return file.map();
    }

    protected final TileMap readPlayableMap(Path path) throws UnreadableMapException, InputException {
        TileMap map = readMap(path);
        Unplayable reason = Unplayable.of(map).orElse(null);
        if (reason != null) {
            throw new InputException(path + ": " + GameWords.unplayable(reason));
        }
        return map;
    }

    /** Call before opening a window. The process then outlives the command, until its last window closes. */
    protected final void requireDisplay() throws InputException {
        if (!Display.isThere()) {
            throw new InputException(spec.qualifiedName() + " opens a window, but there is no display to open it on.");
        }
        opensWindow = true;
    }
}
