package koban.editor.tools;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.document.Region;
import koban.editor.operations.Paint;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

/** Placing portals, gates and mounds, on maps of one row. */
class PassagesTest {
    private static final Feature PORTAL = new Feature.Portal(Pos.ORIGIN);

    private final Toolbox toolbox = new Toolbox();
    private final List<String> told = new ArrayList<>();
    private MapDocument document;
    private ToolRunner tools;

    @Test
    void twoClicksPlaceAPortalAsOneStepAndSoDoesADrag() {
        open(draw("S....."), PORTAL);
        click(1);
        tools.point(new Pos(3, 0), Modifiers.NONE);
        assertThat(tools.shown().map()).isEqualTo(portals("Sa....", 3));
        assertThat(document.stepCount()).isZero();

        click(4);
        assertThat(document.map()).isEqualTo(portals("Sa....", 4));
        assertThat(document.stepCount()).isEqualTo(1);

        drag(2, 99, Modifiers.NONE);
        assertThat(document.map()).isEqualTo(portals("Sab...", 4, 5));
    }

    @Test
    void escapeOrAnUndoDropsAPortalThatLeadsNowhereYet() {
        open(draw("S....."), PORTAL);
        click(1);
        assertThat(tools.cancel()).isTrue();
        drag(2, 3, Modifiers.NONE);
        assertThat(document.map()).isEqualTo(portals("S.a...", 3));

        click(4);
        document.undo();
        click(5);
        assertThat(document.map()).isEqualTo(draw("S....."));
    }

    @Test
    void withNoMouseThePortalFollowsTheChosenTile() {
        open(draw("S....."), PORTAL);
        click(1);
        tools.point(null, Modifiers.NONE);
        document.mark(Region.EMPTY, new Pos(3, 0));

        assertThat(tools.shown().map()).isEqualTo(portals("Sa....", 3));
    }

    @Test
    void shiftMakesAPairThatStaysOneWhenAnEndIsMoved() {
        open(draw("S....."), PORTAL);
        drag(1, 3, new Modifiers(true, false));
        assertThat(document.map()).isEqualTo(portals("Sa.b..", 3, 1));

        drag(3, 5, Modifiers.NONE);
        assertThat(document.map()).isEqualTo(portals("Sa...b", 5, 1));
    }

    @Test
    void portalIsLedElsewhereByAClickOnItOrByDraggingItsRing() {
        open(portals("Sa....", 3), PORTAL);
        click(1);
        click(4);
        assertThat(document.map()).isEqualTo(portals("Sa....", 4));

        toolbox.choose(Tool.MOVE);
        drag(4, 2, Modifiers.NONE);
        assertThat(document.map()).isEqualTo(portals("Sa....", 2));
    }

    @Test
    void gateSetIntoAWallMakesADoorway() {
        open(draw("S.#.X"), new Feature.Gate(KeyColor.RED));
        click(2);

        assertThat(document.map()).isEqualTo(draw("S.G.X"));
    }

    @Test
    void designerIsToldWhenTreasureAndMoundsReplaceEachOther() {
        open(draw("S...X"), new Feature.Mound());
        click(1);
        click(2);
        assertThat(document.map()).isEqualTo(draw("Soo.."));

        toolbox.choose(new Paint.Place(new Feature.Treasure()));
        click(3);
        assertThat(told).containsExactly("Mounds replace the fixed treasure.", "The treasure replaces 2 mounds.");
    }

    /** Portal a leads to the first column given, and b to the last. */
    private static TileMap portals(String row, int... columns) {
        return draw(
                Map.of(
                        'a', new Feature.Portal(new Pos(columns[0], 0)),
                        'b', new Feature.Portal(new Pos(columns[columns.length - 1], 0))),
                row);
    }

    private void open(TileMap map, Feature inHand) {
        document = new MapDocument(map);
        tools = new ToolRunner(new OpenDocuments(document), toolbox, told::add);
        toolbox.choose(new Paint.Place(inHand));
    }

    private void click(int x) {
        drag(x, x, Modifiers.NONE);
    }

    private void drag(int from, int to, Modifiers keys) {
        tools.press(new Pos(from, 0), keys);
        tools.point(new Pos(to, 0), keys);
        tools.release();
    }
}
