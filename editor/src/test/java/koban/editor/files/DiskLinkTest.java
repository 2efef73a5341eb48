package koban.editor.files;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import koban.format.MapFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DiskLinkTest {
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatCannotBeReadIsNotSavedOver(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("cave.yaml");
        DiskLink link = new DiskLink(MapFile.write(file, draw("S.X")));
        Files.delete(file);
        // A link to itself is unreadable even for root.
        Files.createSymbolicLink(file, file);

        assertThat(link.save(file, draw("STX"))).isEmpty();
        assertThat(link.look()).containsInstanceOf(DiskLink.Unreadable.class);
    }
}
