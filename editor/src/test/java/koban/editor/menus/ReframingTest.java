package koban.editor.menus;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import koban.editor.document.EditState;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class ReframingTest {
    @Test
    void featuresStartAndBoundsMoveWithEveryAnchor() {
        TileMap map = draw("S+", "7X")
                .with(Settings.LIVE, LiveSettings.DEFAULT.with(LiveSettings.BOUNDS, new Area(1, 0, 1, 2)));
        for (int i = 0; i < 9; i++) {
            Pos anchor = new Pos(i % 3, i / 3);
            Reframing larger = Reframing.toSize(map, 4, 4, anchor);
            TileMap resized = larger.applyTo(EditState.of(map), Terrain.WATER).map();

            assertThat(larger.warning()).isEmpty();
            assertThat(resized.start()).isEqualTo(anchor);
            assertThat(resized.treasure()).isEqualTo(anchor.plus(1, 1));
            assertThat(resized.feature(anchor.plus(1, 0))).isEqualTo(map.feature(1, 0));
            assertThat(resized.cost(anchor.plus(0, 1))).isEqualTo(7);
            assertThat(resized.settings().live().bounds()).isEqualTo(new Area(anchor.x() + 1, anchor.y(), 1, 2));
            assertThat(Reframing.toSize(resized, 2, 2, anchor)
                            .applyTo(EditState.of(resized), Terrain.PATH)
                            .map())
                    .isEqualTo(map);
        }
    }

    @Test
    void croppingSaysWhatItWouldCutOff() {
        assertThat(new Reframing(draw("S--+X"), new Area(3, 0, 1, 1)).warning())
                .isEqualTo(
                        "This cuts off 2 penalties, the treasure. The start moves to the nearest tile that is left.");
    }
}
