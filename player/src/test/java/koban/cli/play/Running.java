package koban.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import koban.stream.irc.Login;
import koban.stream.irc.LoopbackTwitch;

/** A process that a test has started, with all that it prints on either stream. */
final class Running implements AutoCloseable {
    final Process process;
    final List<String> printed = new CopyOnWriteArrayList<>();

    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
    private final Thread reader = new Thread(this::read);

    Running(List<String> command, Map<String, String> environment) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().putAll(environment);
        process = builder.start();
        reader.start();
    }

    /** {@code koban live --headless}, with its files in a folder of the test's. */
    static Running live(Path map, Path home, String token, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                "-cp",
                System.getProperty("java.class.path"),
                PlayerMain.class.getName(),
                "live",
                map.toString(),
                "--headless"));
        command.addAll(List.of(options));
        return new Running(command, Map.of("KOBAN_HOME", home.toString(), Login.TOKEN_VARIABLE, token));
    }

    String await(String words) {
        return LoopbackTwitch.await(unread, line -> line.contains(words));
    }

    void type(String lines) throws IOException {
        process.getOutputStream().write(lines.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    int awaitExit() throws InterruptedException {
        reader.join();
        return process.waitFor();
    }

    /** Kills it. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private void read() {
        try {
            process.inputReader(UTF_8).lines().forEach(line -> {
                printed.add(line);
                unread.add(line);
            });
        } catch (UncheckedIOException closedByTheKill) {
            unread.add("(killed)");
        }
    }
}
