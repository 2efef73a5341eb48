package koban.editor.scenery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs the real {@code tiled} or {@code tmxrasterizer}, and skips the test where they are absent, except in CI. */
public final class TiledPrograms {
    private TiledPrograms() {}

    public static void run(Path folder, String... command) throws Exception {
        boolean installed = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(bin -> new File(bin, command[0]).canExecute());
        assumeTrue(installed || System.getenv("CI") != null, "Tiled is not installed");
        ProcessBuilder program = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("tiled.log").toFile());
        program.environment().put("QT_QPA_PLATFORM", "offscreen");
        program.environment().put("XDG_CONFIG_HOME", folder.toString());
        assertThat(program.start().waitFor()).isZero();
    }
}
