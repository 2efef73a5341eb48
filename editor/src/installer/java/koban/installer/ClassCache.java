package koban.installer;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Has an app image's classes ready: in an ahead-of-time cache from Java 25 on, and before that in an archive. */
record ClassCache(Path java, Path app) {
    private static final boolean AHEAD_OF_TIME = Runtime.version().feature() >= 25;

    /** For the launchers. */
    static List<String> javaOptions() {
        return List.of(
                AHEAD_OF_TIME ? "-XX:AOTCache=$APPDIR/classes.aot" : "-XX:SharedArchiveFile=$APPDIR/classes.jsa",
                // Or Java would print why a cache no longer fits among a command's results.
                "-Xlog:disable",
                "--enable-native-access=ALL-UNNAMED");
    }

    static void addTrainingRun(Path jar) throws IOException {
        String name = "/" + TrainingRun.class.getName().replace('.', '/') + ".class";
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                InputStream code = Objects.requireNonNull(TrainingRun.class.getResourceAsStream(name))) {
            Files.createDirectories(zip.getPath(name).getParent());
            Files.copy(code, zip.getPath(name));
        }
    }

    void make(Path scratch) throws IOException, InterruptedException {
        if (AHEAD_OF_TIME) {
            // Machine code would suit only processors like the builder's, and profiles set the compilers to work
            // on everything at once, which holds up a start on two cores.
            train(
                    scratch,
                    "-XX:AOTCacheOutput=" + app.resolve("classes.aot"),
                    "-XX:+UnlockDiagnosticVMOptions",
                    "-XX:-AOTAdapterCaching",
                    "-XX:-AOTRecordTraining");
            return;
        }
        Path loaded = scratch.resolve("loaded.txt");
        train(scratch, "-Xshare:off", "-XX:DumpLoadedClassList=" + loaded);
        Path list = Files.write(
                app.resolve("classes.txt"),
                Files.readAllLines(loaded).stream()
                        .filter(ClassCache::canBeArchived)
                        .map(line -> line.replaceFirst(" id: \\d+$", ""))
                        .toList());
        Shell.run(Shell.command(
                java,
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list,
                "-XX:SharedArchiveFile=" + app.resolve("classes.jsa"),
                "-cp",
                app.resolve("koban.jar")));
    }

    /**
     * Readies a copy of the app's folder for being installed elsewhere. A cache fits a jar of the same age at any path.
     * An archive fits only at the path where it was made, so the .deb makes its own from the list.
     */
    void readyForMoving(Path copy) throws IOException {
        Files.copy(app.resolve("koban.jar"), copy.resolve("koban.jar"), COPY_ATTRIBUTES, REPLACE_EXISTING);
        Files.deleteIfExists(copy.resolve("classes.jsa"));
    }

    private void train(Path scratch, String... options) throws IOException, InterruptedException {
        boolean virtual = Platform.THIS == Platform.LINUX && Shell.isOnPath("xvfb-run");
        ProcessBuilder command = Shell.command(
                virtual ? List.of("xvfb-run", "-a") : List.of(),
                java,
                List.of(options),
                List.of("--enable-native-access=ALL-UNNAMED", "-cp", app.resolve("koban.jar")),
                TrainingRun.class.getName());
        command.environment().put("KOBAN_HOME", scratch.resolve("home").toString());
        Shell.run(command.directory(scratch.toFile()));
    }

    /** picocli's classes are of too old a version, and a lambda for one of its interfaces can crash the archiving. */
    private static boolean canBeArchived(String line) {
        return !line.contains(" source: ") && !(line.startsWith("@lambda-proxy") && line.contains("picocli/"));
    }
}
