package koban.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoundFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {type: treasure, at: [1, 0]}; {type: mound, at: [2, 0]} | not both, and there is a treasure on line 4
            {type: mound, at: [2, 0]}; {type: treasure, at: [1, 0]} | not both, and there is a mound on line 4
            {type: portal, at: [1, 0], to: [70, 0]}                 | at [70, 0] is off the map
            {type: portal, at: [1, 0]}                              | has no "to"
            {type: key, at: [1, 0]}                                 | has no "color"
            {type: gate, at: [1, 0], color: pink}                   | gold
            """)
    void whatNoGameCouldPlayIsRefusedWithItsCause(String features, String message) {
        assertThatThrownBy(() -> read(Stream.of(features.split(";", -1))))
                .isInstanceOf(UnreadableMapException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aMapHasUpToSixtyFourMounds() throws UnreadableMapException {
        assertThat(read(mounds(64)).mounds()).hasSize(64);
        assertThatThrownBy(() -> read(mounds(66)))
                .isInstanceOf(UnreadableMapException.class)
                .hasMessageContaining("at most 64 mounds");
    }

    @Test
    void noEditLeavesATreasureBesideMounds() {
        TileMap fixed = TestMaps.draw("Soo.").edit(draft -> draft.place(new Pos(3, 0), new Feature.Treasure()));
        TileMap buried = fixed.edit(draft -> draft.place(new Pos(1, 0), new Feature.Mound()));

        assertThat(fixed).isEqualTo(TestMaps.draw("S..X"));
        assertThat(fixed.mounds()).isEmpty();
        assertThat(buried).isEqualTo(TestMaps.draw("So.."));
        assertThat(buried.burials()).containsExactly(new Pos(1, 0));
    }

    private static Stream<String> mounds(int count) {
        return IntStream.range(0, count).mapToObj(x -> "{type: mound, at: [" + x + ", 0]}");
    }

    private static TileMap read(Stream<String> features) throws UnreadableMapException {
        String list = features.map(feature -> "  - " + feature.strip() + "\n").collect(Collectors.joining());
        return MapYaml.read("grid: |\n  " + ".".repeat(70) + "\nfeatures:\n" + list, "mounds");
    }
}
