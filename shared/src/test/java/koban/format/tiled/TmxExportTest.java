package koban.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import koban.format.Imported;
import koban.format.RandomMaps;
import koban.map.TileMap;
import koban.store.SafeFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TmxExportTest {
    @Test
    void anyMapSurvivesAnExportAndAnImport(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("a & b.tmx");
        RandomMaps random = new RandomMaps(1);
        for (int i = 0; i < 80; i++) {
            TileMap map = random.map();

            TmxExport.write(file, map, sheet -> new byte[1], SafeFiles::write);
            assertThat(folder.resolve("a & b-tiles.png")).hasSize(1);
            Imported imported = TiledMap.read(file).toMap(Map.of(), Map.of());

            assertThat(imported.notes()).isEmpty();
            assertThat(imported.map()).isEqualTo(map);
        }
    }
}
