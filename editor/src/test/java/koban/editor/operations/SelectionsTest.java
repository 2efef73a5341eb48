package koban.editor.operations;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import koban.editor.document.EditState;
import koban.editor.document.Region;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class SelectionsTest {
    @Test
    void terrainCostsFeaturesAndTheStartFlipTogether() {
        EditState state = selected(draw("ST7.#", "+..X#"), new Area(0, 0, 4, 2));

        assertThat(Selections.turned(state, Reorientation.FLIP_HORIZONTAL).map())
                .isEqualTo(draw(".7TS#", "X..+#"));
        assertThat(Selections.turned(state, Reorientation.FLIP_VERTICAL).map()).isEqualTo(draw("+..X#", "ST7.#"));
    }

    @Test
    void aRotationTurnsAboutTheMiddleAndTheGroundClosesBehindIt() {
        EditState turned = Selections.turned(
                selected(draw("S,,,", ",T7X", ",,,,"), new Area(1, 1, 3, 1)), Reorientation.ROTATE_RIGHT);

        assertThat(turned.map()).isEqualTo(draw("S,T,", ",,7,", ",,X,"));
        assertThat(turned.selection()).isEqualTo(Region.of(new Area(2, 0, 1, 3)));
    }

    @Test
    void aPortalStillLeadsToItsTileOnceBothAreFlipped() {
        TileMap map = draw(Map.of('P', new Feature.Portal(new Pos(2, 0))), "SP7.X");

        assertThat(Selections.turned(selected(map, new Area(0, 0, 4, 1)), Reorientation.FLIP_HORIZONTAL)
                        .map())
                .isEqualTo(draw(Map.of('P', new Feature.Portal(new Pos(1, 0))), ".7PSX"));
    }

    @Test
    void aRotationThatWouldLoseTilesIsRefused() {
        EditState state = selected(draw("S..X", "...."), new Area(0, 0, 4, 1));

        assertThatThrownBy(() -> Selections.turned(state, Reorientation.ROTATE_LEFT))
                .hasMessageContaining("would not fit");
    }

    @Test
    void theWholeMapRotatesWithItsBounds() {
        TileMap map = withBounds(draw("ST7", "..X"), new Area(0, 0, 2, 1));

        assertThat(Selections.turned(selected(map, map.area()), Reorientation.ROTATE_RIGHT)
                        .map())
                .isEqualTo(withBounds(draw(".S", ".T", "X7"), new Area(1, 0, 1, 2)));
    }

    @Test
    void aMoveStopsAtTheEdge() {
        EditState moved = new Selections.Lifted(selected(draw("SX7..."), new Area(1, 0, 2, 1))).moved(99, 99);

        assertThat(moved.map()).isEqualTo(draw("S...X7"));
    }

    private static TileMap withBounds(TileMap map, Area bounds) {
        return map.with(Settings.LIVE, LiveSettings.DEFAULT.with(LiveSettings.BOUNDS, bounds));
    }

    private static EditState selected(TileMap map, Area area) {
        return EditState.of(map).selecting(Region.of(area));
    }
}
