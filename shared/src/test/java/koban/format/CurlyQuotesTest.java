package koban.format;

import static org.assertj.core.api.Assertions.assertThat;

import koban.map.TileMap;
import org.junit.jupiter.api.Test;

/** Where curly quotes are meant. {@link ReadingTest} has those that are refused. */
class CurlyQuotesTest {
    @Test
    void proseASymbolAndAnApostropheKeepThem() throws Exception {
        TileMap map = MapYaml.read("name: “Home”\nnext: bob’s cave.yaml\nterrain: {pit: {symbol: “}}\ngrid: .“", "a");

        assertThat(map.settings().name()).isEqualTo("“Home”");
        assertThat(map.settings().next()).isEqualTo("bob’s cave.yaml");
        assertThat(map.terrain(1, 0).name()).isEqualTo("pit");
    }

    @Test
    void aWordThatHasThemIsSavedSoThatItReadsBack() throws Exception {
        TileMap map = MapYaml.read("live: {prefix: \"“!go”\"}\nnext: '“a”'\ngrid: .", "a");

        assertThat(map.settings().live().prefix()).isEqualTo("“!go”");
        assertThat(MapYaml.read(MapYaml.write(map), "a")).isEqualTo(map);
    }
}
