package koban.editor.recovery;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AbandonedTest {
    @TempDir
    Path root;

    /** Stands for another editor: it keeps a copy, says so, and waits to be killed. */
    static final class OtherEditor {
        public static void main(String[] args) throws IOException {
            Locker locker = Locker.create(Path.of(args[0]));
            locker.hold(Map.of("0001", new Copy(draw("S~X"), null)));
            System.out.println("holding");
            System.in.read();
            locker.release();
        }
    }

    @Test
    void aCopyIsClaimedOnlyOnceItsProcessIsDeadAndOnlyOnce() throws Exception {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherEditor.class.getName(),
                        root.toString())
                .start();
        try {
            assertThat(other.inputReader().readLine()).isEqualTo("holding");
            assertThat(Abandoned.claim(root).works()).isEmpty();
        } finally {
            other.destroyForcibly().waitFor();
        }

        Abandoned found = Abandoned.claim(root);
        assertThat(found.works()).containsExactly(new Abandoned.Work(new Copy(draw("S~X"), null), null));
        assertThat(Abandoned.claim(root).works()).isEmpty();

        found.release();
        Abandoned unanswered = Abandoned.claim(root);
        assertThat(unanswered.works()).hasSize(1);
        unanswered.discard();
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void aDamagedCopyIsSetAsideAndNeverDeleted() throws IOException {
        Path locker = Files.createDirectory(root.resolve("old"));
        Files.writeString(locker.resolve("0001.yaml"), "grid: [");

        assertThat(Abandoned.claim(root).troubles()).singleElement().asString().contains("0001.yaml.damaged");
        assertThat(locker.resolve("0001.yaml.damaged")).hasContent("grid: [");
        assertThat(Abandoned.claim(root).troubles()).isEmpty();
    }

    @Test
    void aCopyThatCannotBeReadDoesNotHideTheOthers() throws IOException {
        Path locker = Files.createDirectory(root.resolve("old"));
        Files.createDirectory(locker.resolve("0001.yaml"));
        Files.write(locker.resolve("0002.yaml"), new Copy(draw("S~X"), null).bytes());

        Abandoned found = Abandoned.claim(root);
        found.release();

        assertThat(found.works()).hasSize(1);
        assertThat(found.troubles()).singleElement().asString().contains("0001.yaml.unread");
    }

    @Test
    void aCopyWithNeitherFileNorNameStillHasATitle() {
        assertThat(new Copy(draw("S.X").withSettings(settings -> settings.name("")), null).title())
                .isEqualTo("an untitled map");
    }

    @Test
    void aCopyOfVersionOneStillLoads() throws Exception {
        assertThat(Copy.read(Path.of("src/test/resources/koban/editor/recovery/copy-1.yaml")))
                .isEqualTo(new Copy(draw("STX"), Path.of(URI.create("file:///maps/old%20cave.yaml"))));
    }
}
