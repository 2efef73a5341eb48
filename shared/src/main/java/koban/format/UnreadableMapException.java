package koban.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import koban.store.IoMessages;

/** A file gave no map. The message is ready to show: its problems, one a line. */
public final class UnreadableMapException extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int MOST_PROBLEMS = 20;

    private final transient List<Problem> problems;

    /** Keeps the first twenty. */
    public UnreadableMapException(List<Problem> problems) {
        this.problems = List.copyOf(problems.subList(0, Math.min(problems.size(), MOST_PROBLEMS)));
    }

    public UnreadableMapException(Problem problem) {
        this(List.of(problem));
    }

    public UnreadableMapException(Path file, IOException cause) {
        this(file.toString(), cause);
    }

    public UnreadableMapException(String file, IOException cause) {
        this(new Problem(file, "cannot be read: " + IoMessages.reason(cause)));
        initCause(cause);
    }

    /** All that the reading held is garbage by now, so the program can go on. */
    public UnreadableMapException(Path file, OutOfMemoryError cause) {
        this(new Problem(
                file.toString(),
                "cannot be read: it needs more than the "
                        + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MB of memory that Koban has; give it more with KOBAN_JAVA_OPTIONS=-Xmx2g, or with java"
                        + " -Xmx2g -jar"));
        initCause(cause);
    }

    /** At least one, in the order of the file. */
    public List<Problem> problems() {
        return problems;
    }

    @Override
    public String getMessage() {
        return problems.stream().map(Problem::toString).collect(Collectors.joining("\n"));
    }
}
