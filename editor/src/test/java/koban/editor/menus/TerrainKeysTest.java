package koban.editor.menus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import koban.editor.operations.Terrains;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.map.Look;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class TerrainKeysTest {
    private static final long SECOND = 1_000_000_000;
    private static final TileMap MAP =
            adding(TileMap.blank(2, 2, Settings.named(""), Palette.DEFAULT), "reef", "lava", "ice");

    private static TileMap adding(TileMap map, String... names) {
        TileMap more = map;
        for (String name : names) {
            more = Terrains.added(more, new Terrain(name, name.charAt(0), 2, false, Look.WATER, null, ""));
        }
        return more;
    }

    private static Terrain named(String name) {
        return MAP.palette().named(name).orElseThrow();
    }

    private static List<Integer> keys(TileMap map, String... names) throws UnreadableMapException {
        Palette saved = MapYaml.read(MapYaml.write(map), "a").palette();
        return Stream.of(names)
                .map(name -> saved.keyOf(saved.named(name).orElseThrow()))
                .toList();
    }

    @Test
    void keysStayAsTerrainsComeGoAndAreRenamed() throws Exception {
        assertThat(keys(MAP, "path", "wall", "reef", "lava", "ice")).containsExactly(1, 8, 9, 10, 11);
        TileMap fewer = Terrains.removed(MAP, named("reef"), Terrain.PATH);
        assertThat(keys(fewer, "lava", "ice")).containsExactly(10, 11);
        assertThat(keys(adding(fewer, "zinc"), "zinc", "lava", "ice")).containsExactly(9, 10, 11);
        TileMap renamed = Terrains.changed(MAP, named("ice"), Terrain.NAME.with(named("ice"), "frost"));
        assertThat(keys(renamed, "reef", "lava", "frost")).containsExactly(9, 10, 11);
    }

    @Test
    void takingAnothersKeyTradesWithIt() throws Exception {
        TileMap first = Terrains.changed(MAP, named("lava"), Terrain.KEY.with(named("lava"), 1));
        assertThat(keys(first, "lava", "path", "reef", "ice")).containsExactly(1, 10, 9, 11);
        TileMap ninth = Terrains.changed(MAP, named("ice"), Terrain.KEY.with(named("ice"), 9));
        assertThat(keys(ninth, "ice", "lava", "reef")).containsExactly(9, 10, 11);
    }

    @Test
    void quickDigitsMakeOneNumberWhereATerrainHasIt() {
        TerrainKeys keys = new TerrainKeys();
        Palette palette = MAP.palette();

        assertThat(keys.press(1, SECOND, palette)).contains(Terrain.PATH);
        assertThat(keys.press(0, SECOND + 1, palette)).contains(named("lava"));
        assertThat(keys.press(1, SECOND + 2, palette)).contains(Terrain.PATH);
        assertThat(keys.press(1, 3 * SECOND, palette)).contains(Terrain.PATH);
        assertThat(keys.press(2, 3 * SECOND + 1, palette)).contains(Terrain.GRASS);
    }
}
