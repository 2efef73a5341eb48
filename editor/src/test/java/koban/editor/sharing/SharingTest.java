package koban.editor.sharing;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import koban.editor.EditorTestCase;
import koban.format.MapFile;
import koban.store.SafeFiles;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.junit.jupiter.api.Test;

class SharingTest extends EditorTestCase {
    @Test
    void aPackOpensAsLooseFilesInANewFolderBesideIt() throws Exception {
        MapFile sent = MapFile.write(folder.resolve("cave.yaml"), draw("S.T.X"));
        Path pack = folder.resolve("gift.koban");
        SafeFiles.stream(pack, new Packing(sent.path()).content());
        start(pack);

        dialog("Unpack gift.koban").button(JButtonMatcher.withText("Unpack")).click();

        await(
                "the first map",
                () -> folder.resolve("gift/cave.yaml").equals(bench.document().file()));
        assertThat(map()).isEqualTo(sent.map());
    }
}
