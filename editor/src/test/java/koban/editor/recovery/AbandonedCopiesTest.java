package koban.editor.recovery;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import koban.editor.files.RecoveredWork;
import koban.editor.files.RecoveredWork.Basis;
import koban.format.MapFile;
import koban.map.Backdrop;
import koban.map.Settings;
import koban.map.TileMap;
import koban.store.MapFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AbandonedCopiesTest {
    @TempDir
    Path root;

    /** Stands for another editor: it keeps a copy, says so, and waits to be killed. */
    static final class OtherEditor {
        public static void main(String[] args) throws IOException {
            CopyFolder locker = CopyFolder.create(Path.of(args[0]));
            locker.hold(Map.of("0001", new RecoveryCopy(draw("S~X"), null, null)));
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
            assertThat(AbandonedCopies.claim(root).works()).isEmpty();
        } finally {
            other.destroyForcibly().waitFor();
        }

        AbandonedCopies found = AbandonedCopies.claim(root);
        assertThat(found.works()).containsExactly(new RecoveredWork(draw("S~X"), null, null, Basis.UNKNOWN));
        assertThat(AbandonedCopies.claim(root).works()).isEmpty();

        found.release();
        AbandonedCopies unanswered = AbandonedCopies.claim(root);
        assertThat(unanswered.works()).hasSize(1);
        unanswered.discard();
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void anUntitledMapComesBackWithPicturesThatWereOnlyInMemory() throws IOException {
        byte[] picture = {1, 2, 3};
        TileMap imported = draw("S~X")
                .with(Settings.BACKDROP, new Backdrop("art/town.png"))
                .in(MapFolder.NOWHERE.with(Map.of("art/town.png", picture)));
        CopyFolder locker = CopyFolder.create(root);
        locker.hold(Map.of("0001", new RecoveryCopy(imported, null, null)));
        locker.release();

        AbandonedCopies found = AbandonedCopies.claim(root);
        found.discard();

        assertThat(root).isEmptyDirectory();
        assertThat(found.works().get(0).map().folder().open("art/town.png")).hasBinaryContent(picture);
    }

    @Test
    void aDamagedCopyIsSetAsideAndNeverDeleted() throws IOException {
        Path locker = Files.createDirectory(root.resolve("old"));
        Files.writeString(locker.resolve("0001.yaml"), "grid: [");

        assertThat(AbandonedCopies.claim(root).troubles())
                .singleElement()
                .asString()
                .contains("0001.yaml.damaged");
        assertThat(locker.resolve("0001.yaml.damaged")).hasContent("grid: [");
        assertThat(AbandonedCopies.claim(root).troubles()).isEmpty();
    }

    @Test
    void aCopyThatCannotBeReadDoesNotHideTheOthers() throws IOException {
        Path locker = Files.createDirectory(root.resolve("old"));
        Files.createDirectory(locker.resolve("0001.yaml"));
        Files.write(locker.resolve("0002.yaml"), new RecoveryCopy(draw("S~X"), null, null).bytes());

        AbandonedCopies found = AbandonedCopies.claim(root);
        found.release();

        assertThat(found.works()).hasSize(1);
        assertThat(found.troubles()).singleElement().asString().contains("0001.yaml.unread");
    }

    @Test
    void aCopyWithNeitherFileNorNameStillHasATitle() {
        assertThat(new RecoveredWork(draw("S.X").with(Settings.NAME, ""), null, null, Basis.UNKNOWN).title())
                .isEqualTo("an untitled map");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCopyOfEveryVersionLoads(int version) throws Exception {
        assertThat(RecoveryCopy.read(Path.of("src/test/resources/koban/editor/recovery/copy-" + version + ".yaml")))
                .isEqualTo(new RecoveredWork(
                        draw("STX"), Path.of(URI.create("file:///maps/old%20cave.yaml")), null, Basis.UNKNOWN));
    }

    @Test
    void aCopyKnowsWhetherItsFileStillHoldsTheMapThatItBeganFrom() throws Exception {
        Path file = MapFile.write(root.resolve("a, from b.yaml"), draw("S.X")).path();
        Path copy = Files.write(root.resolve("copy.yaml"), new RecoveryCopy(draw("STX"), file, draw("S.X")).bytes());
        assertThat(RecoveryCopy.read(copy).basis()).isEqualTo(Basis.SAME);

        MapFile.write(file, draw("S~X"));
        assertThat(RecoveryCopy.read(copy).basis()).isEqualTo(Basis.CHANGED);
    }
}
