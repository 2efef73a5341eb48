package koban.editor.operations;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import koban.editor.document.Region;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Look;
import koban.map.Terrain;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class BlockTest {
    private static final Terrain LAVA = new Terrain("lava", '!', 25, false, Look.WATER, 0xc0392b, "");

    @Test
    void aPastedCopyLeavesTheTreasureWhereItIs() {
        TileMap map = draw("S+X...");

        assertThat(Block.copy(map, Region.of(new Area(1, 0, 2, 1))).layOn(map, new Pos(4, 0)))
                .isEqualTo(draw("S+X.+."));
    }

    @Test
    void aBlockBringsItsTerrainsAndFindsThemFreeSymbols() {
        TileMap source = Terrains.added(draw("S."), LAVA).edit(draft -> draft.terrain(1, 0, LAVA));
        TileMap target = Terrains.added(draw("S."), new Terrain("thorns", '!', 9, false, Look.FOREST, null, ""));
        Block block = Block.copy(source, Region.of(new Pos(1, 0)));

        TileMap pasted = block.layOn(block.lendTo(target), new Pos(1, 0));

        assertThat(pasted.terrain(1, 0)).isEqualTo(new Terrain("lava", 'l', 25, false, Look.WATER, 0xc0392b, ""));
    }

    @Test
    void aRenamedTerrainKeepsItsTilesAndARemovedOneHandsThemOn() {
        TileMap map = Terrains.added(draw("S.T"), LAVA).edit(draft -> draft.terrain(1, 0, LAVA));
        Terrain magma = new Terrain("magma", '!', 30, false, Look.WATER, null, "");

        assertThat(Terrains.changed(map, LAVA, magma).terrain(1, 0)).isEqualTo(magma);
        Terrain capitalised = new Terrain("Lava", '!', 25, false, Look.WATER, null, "");
        assertThat(Terrains.changed(map, LAVA, capitalised).terrain(1, 0)).isEqualTo(capitalised);
        assertThat(Terrains.removed(map, LAVA, Terrain.SAND)).isEqualTo(draw("S:T"));
        assertThatThrownBy(() -> Terrains.added(map, LAVA)).hasMessage("The map already has a terrain named lava.");
    }
}
