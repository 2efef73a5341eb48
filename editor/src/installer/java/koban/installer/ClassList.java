package koban.installer;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Learns which classes the program loads by running it, so that the installed program can have them ready. */
final class ClassList {
    private static final int WINDOW_SECONDS = 7;

    private final Path java;
    private final Path jar;
    private final Path scratch;
    private final Set<String> lines = new LinkedHashSet<>();

    ClassList(Path java, Path jar, Path scratch) {
        this.java = java;
        this.jar = jar;
        this.scratch = scratch;
    }

    void writeTo(Path file) throws IOException, InterruptedException {
        train("generate", "map.yaml", "--seed", "1");
        train("convert", "map.yaml", "map.tmx");
        train("convert", "map.tmx", "copy.yaml");
        train("convert", "map.yaml", "copy.yaml");
        train("render", "map.yaml", "map.png");
        train("render", "map.yaml", "map.png", "--tile", "4");
        train("check", "map.yaml", "--json");
        train("simulate", "map.yaml", "--runs", "10");
        train("run", "map.yaml", "--json", "RRDD");
        trainWindow("edit");
        // Only a second start finds settings to read.
        trainWindow("edit", "map.yaml");
        trainWindow("play");
        trainWindow("play", "map.yaml");
        Files.write(file, lines);
    }

    private void train(String... args) throws IOException, InterruptedException {
        Shell.run(koban(List.of(), args));
        collect();
    }

    private void trainWindow(String... args) throws IOException, InterruptedException {
        boolean virtual = Platform.THIS == Platform.LINUX && Shell.isOnPath("xvfb-run");
        if (!virtual && GraphicsEnvironment.isHeadless()) {
            System.out.println("With no display and no xvfb-run, 'koban " + args[0] + "' will start more slowly.");
            return;
        }
        Process process =
                koban(virtual ? List.of("xvfb-run", "-a") : List.of(), args).start();
        if (process.waitFor(WINDOW_SECONDS, TimeUnit.SECONDS)) {
            throw new IOException("'koban " + args[0] + "' did not stay open");
        }
        // Ending Java alone lets xvfb-run clear up its server.
        (virtual ? process.children() : Stream.of(process.toHandle()))
                .filter(child -> child.info().command().orElse("").contains("java"))
                .forEach(ProcessHandle::destroy);
        process.waitFor();
        collect();
    }

    private ProcessBuilder koban(List<String> launcher, String... args) {
        ProcessBuilder command = Shell.command(
                launcher, java, "-Xshare:off", "-XX:DumpLoadedClassList=classes.txt", "-jar", jar, List.of(args));
        command.environment().put("KOBAN_HOME", scratch.resolve("home").toString());
        return command.directory(scratch.toFile());
    }

    /** Each run numbers its classes afresh, so the numbers are dropped. */
    private void collect() throws IOException {
        for (String line : Files.readAllLines(scratch.resolve("classes.txt"))) {
            if (!line.startsWith("#") && !line.contains(" source: ")) {
                lines.add(line.replaceFirst(" id: \\d+$", ""));
            }
        }
    }
}
