package koban.map;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.IntStream;
import koban.geometry.Area;
import koban.geometry.Pos;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileMapTest {
    @Test
    void builtInTerrainsHaveTheirCosts() {
        var map = draw(".,:T%^~#");

        assertThat(IntStream.rangeClosed(0, 8).map(x -> map.cost(x, 0)))
                .containsExactly(1, 2, 3, 5, 8, 12, 15, TileMap.BLOCKED, TileMap.BLOCKED);
    }

    @Test
    void aWallStaysBlockedWhateverItsOwnCost() {
        var map = draw("#,").edit(draft -> draft.cost(0, 0, 4).cost(1, 0, 4));

        assertThat(map.cost(0, 0)).isEqualTo(TileMap.BLOCKED);
        assertThat(map.cost(1, 0)).isEqualTo(4);
    }

    @Test
    void aDraftNeverChangesTheMapsTakenFromIt() {
        var original = draw("S..");
        var draft = original.draft();
        var first = draft.terrain(1, 0, Terrain.WATER)
                .place(new Pos(2, 0), new Feature.Ruin())
                .snapshot();
        var second = draft.terrain(1, 0, Terrain.PATH).clear(new Pos(2, 0)).snapshot();

        assertThat(first).isEqualTo(draw("S~R"));
        assertThat(original).isEqualTo(draw("S..")).isEqualTo(second).isNotEqualTo(first);
    }

    @Test
    void placingTheTreasureMovesIt() {
        var map = draw("SX.").edit(draft -> draft.place(new Pos(2, 0), new Feature.Treasure()));

        assertThat(map).isEqualTo(draw("S.X"));
        assertThat(map.treasure()).isEqualTo(new Pos(2, 0));
    }

    @Test
    void tilesKeepTheirTerrainWhenThePaletteChanges() {
        var lava = new Terrain("lava", '!', 25, false, Look.WATER, 0xc0392b, "");
        var ash = new Terrain("ash", 'a', 2, false, Look.SAND, null, "");
        var map = draw("S.").withPalette(Palette.DEFAULT.with(lava)).edit(draft -> draft.terrain(1, 0, lava));

        // Ash sorts first, so lava has the number key that it had written down.
        assertThat(map.withPalette(map.palette().with(ash)).terrain(1, 0)).isEqualTo(Terrain.KEY.with(lava, 9));
        assertThat(map.withPalette(map.palette().without("lava"))).isEqualTo(draw("S."));
    }

    @Test
    void reframingKeepsFeaturesStartAndBoundsOnTheirTiles() {
        var map =
                draw("CS7X").with(Settings.LIVE, LiveSettings.DEFAULT.with(LiveSettings.BOUNDS, new Area(0, 0, 3, 1)));

        assertThat(map.reframed(new Area(1, -1, 4, 2), Terrain.GRASS))
                .isEqualTo(draw(",,,,", "S7X,")
                        .with(Settings.LIVE, LiveSettings.DEFAULT.with(LiveSettings.BOUNDS, new Area(0, 1, 2, 1))));
    }

    @Test
    void changesAreFoundByChunk() {
        var map = TileMap.blank(40, 40, Settings.named("Test"), Palette.DEFAULT);
        var edited = map.edit(draft -> draft.cost(17, 1, 3).place(new Pos(39, 39), new Feature.Ruin()));

        assertThat(edited.changesSince(map)).containsExactly(new Area(16, 0, 16, 16), new Area(32, 32, 8, 8));
        assertThat(edited.features()).containsExactly(new Placed(new Pos(39, 39), new Feature.Ruin()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a.yaml", "/a.yaml", "C:\\a.yaml", "b\\..\\..\\a.yaml", "\\\\host\\a.yaml", " "})
    void nextStaysInsideTheFolder(String next) {
        assertThatIllegalArgumentException().isThrownBy(() -> draw("S").with(Settings.NEXT, next));
    }
}
