package koban.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import koban.editor.document.Region;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TestMaps;
import koban.map.TileMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ShapesTest {
    @Property(seed = "1", tries = 200)
    void aLineCanBeWalked(@ForAll @IntRange(min = -30, max = 30) int x, @ForAll @IntRange(min = -30, max = 30) int y) {
        List<Pos> line = Shapes.line(Pos.ORIGIN, new Pos(x, y));

        assertThat(line).startsWith(Pos.ORIGIN).endsWith(new Pos(x, y)).hasSize(Math.abs(x) + Math.abs(y) + 1);
        for (int i = 1; i < line.size(); i++) {
            assertThat(line.get(i).stepsTo(line.get(i - 1))).isEqualTo(1);
        }
    }

    @Property(seed = "2", tries = 200)
    void anEllipseReachesItsBoxAndItsOutlineIsJoined(
            @ForAll @IntRange(min = 1, max = 40) int width, @ForAll @IntRange(min = 1, max = 40) int height) {
        Area box = new Area(-3, 5, width, height);
        Region outline = Shapes.outline(Shapes.ellipse(box));

        assertThat(outline.bounds()).isEqualTo(box);
        assertThat(Shapes.flood(box, new Pos(box.x() + width / 2, box.y()), outline::contains))
                .isEqualTo(outline);
    }

    @Test
    void aFloodGoesRoundCornersButNotThroughThem() {
        TileMap map = TestMaps.draw("..#..", ".#.#.", ".###.", ".....");

        Region flooded = Shapes.flood(map.area(), Pos.ORIGIN, (x, y) -> map.cost(x, y) > 0);

        assertThat(flooded.size()).isEqualTo(13);
        assertThat(flooded.contains(3, 0)).isTrue();
        assertThat(flooded.contains(2, 1)).isFalse();
    }
}
