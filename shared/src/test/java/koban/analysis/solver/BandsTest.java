package koban.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import koban.geometry.Area;
import koban.geometry.Direction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BandsTest {
    @ParameterizedTest
    @CsvSource({"1,1", "3,6", "1,7", "4,8", "9,15", "2,17"})
    void everyStepEndsOnItsTileOrOnTheBorder(int width, int height) {
        Area map = new Area(0, 0, width, height);
        Bands bands = new Bands(map);
        List<Integer> tiles = new ArrayList<>();
        List<Integer> border = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                tiles.add(bands.tile(x, y));
                for (Direction way : Direction.ALL) {
                    int next = bands.beside(bands.tile(x, y), way.ordinal());
                    assertThat(next)
                            .isEqualTo(bands.tile(x + way.dx(), y + way.dy()))
                            .isBetween(0, bands.size() - 1);
                    if (!map.contains(x + way.dx(), y + way.dy())) {
                        border.add(next);
                    }
                }
            }
        }

        assertThat(tiles).doesNotContainAnyElementsOf(border);
        assertThat(tiles.stream().map(bands::rank).toList())
                .doesNotHaveDuplicates()
                .isSorted();
    }
}
