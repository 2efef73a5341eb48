package koban.editor.edit;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import koban.editor.document.Region;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.map.Area;
import koban.map.Look;
import koban.map.Pos;
import koban.map.Terrain;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class BlockTest {
    private static final Terrain LAVA = new Terrain("lava", '!', 25, false, Look.WATER, 0xc0392b, "");

    @Test
    void aBlockOfAnyShapeSurvivesItsText() throws UnreadableMapException {
        TileMap map = draw("ST7", "~+X");
        Block block = Block.copy(map, Region.of(map.area()).minus(Region.of(new Pos(0, 1))));

        String text = BlockText.write(block);

        assertThat(MapYaml.read(text, "copied").treasure()).isEqualTo(new Pos(2, 1));
        assertThat(BlockText.read(text.replace("\n", "\r\n"))).isEqualTo(block);
        assertThat(block.layOn(draw("S###", "####"), new Pos(1, 0))).isEqualTo(draw("S.T7", "##+X"));
    }

    @Test
    void aPastedCopyLeavesTheTreasureWhereItIs() {
        TileMap map = draw("S+X...");

        assertThat(Block.copy(map, Region.of(new Area(1, 0, 2, 1))).layOn(map, new Pos(4, 0)))
                .isEqualTo(draw("S+X.+."));
    }

    @Test
    void numbersFromASpreadsheetPasteAsCostsAndLeaveTheRest() throws UnreadableMapException {
        TileMap pasted = BlockText.read("3\t4\r\n5\t#\r\n").layOn(draw("STX", ".#,"), new Pos(1, 0));

        assertThat(pasted)
                .isEqualTo(draw("STX", ".5#").edit(draft -> draft.cost(1, 0, 3).cost(2, 0, 4)));
    }

    @Test
    void otherTextIsRefused() {
        assertThatThrownBy(() -> BlockText.read("Dear diary")).isInstanceOf(UnreadableMapException.class);
    }

    @Test
    void aBlockBringsItsTerrainsAndFindsThemFreeSymbols() {
        TileMap source = Terrains.added(draw("S."), LAVA).edit(draft -> draft.terrain(1, 0, LAVA));
        TileMap target = Terrains.added(draw("S."), new Terrain("thorns", '!', 9, false, Look.FOREST, null, ""));
        Block block = Block.copy(source, Region.of(new Pos(1, 0)));

        TileMap pasted = block.layOn(block.lendTerrains(target), new Pos(1, 0));

        assertThat(pasted.terrain(1, 0)).isEqualTo(new Terrain("lava", 'l', 25, false, Look.WATER, 0xc0392b, ""));
    }

    @Test
    void aRenamedTerrainKeepsItsTilesAndARemovedOneHandsThemOn() {
        TileMap map = Terrains.added(draw("S.T"), LAVA).edit(draft -> draft.terrain(1, 0, LAVA));
        Terrain magma = new Terrain("magma", '!', 30, false, Look.WATER, null, "");

        assertThat(Terrains.changed(map, LAVA, magma).terrain(1, 0)).isEqualTo(magma);
        assertThat(Terrains.removed(map, LAVA, Terrain.SAND)).isEqualTo(draw("S:T"));
        assertThatThrownBy(() -> Terrains.added(map, LAVA)).hasMessage("The map already has a terrain named lava.");
    }
}
