package koban.editor.menus;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import koban.editor.document.Region;
import koban.editor.operations.Block;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class BlockTextTest {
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
    void numbersFromASpreadsheetPasteAsCostsAndLeaveTheRest() throws UnreadableMapException {
        TileMap pasted = BlockText.read("3\t4\r\n5\t#\r\n").layOn(draw("STX", ".#,"), new Pos(1, 0));

        assertThat(pasted)
                .isEqualTo(draw("STX", ".5#").edit(draft -> draft.cost(1, 0, 3).cost(2, 0, 4)));
    }

    @Test
    void otherTextIsRefused() {
        assertThatThrownBy(() -> BlockText.read("Dear diary")).isInstanceOf(UnreadableMapException.class);
    }
}
