package koban.editor.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportedFilesTest {
    @Test
    void aFileMadeElsewhereIsKeptButAnEarlierExportIsNot(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("cave.tmx"), "drawn in Tiled");
        ExportedFiles files = new ExportedFiles();

        files.write(file, "first".getBytes(UTF_8));
        assertThat(files.takeBackup(file).orElseThrow())
                .hasFileName("cave.tmx.bak")
                .hasContent("drawn in Tiled");
        files.write(file, "second".getBytes(UTF_8));

        assertThat(files.takeBackup(file)).isEmpty();
        assertThat(file).hasContent("second");
    }
}
