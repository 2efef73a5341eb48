package koban.editor.tools;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import koban.editor.document.EditState;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.document.Region;
import koban.editor.operations.NewMaps;
import koban.editor.operations.Paint;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Terrain;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class ToolsTest {
    private static final Modifiers SHIFT = new Modifiers(true, false);
    private static final Modifiers CONTROL = new Modifiers(false, true);

    private final Toolbox toolbox = new Toolbox();
    private final List<String> told = new ArrayList<>();
    private MapDocument document;
    private OpenDocuments documents;
    private ToolRunner tools;

    @Test
    void aFastDragLeavesNoGapsAndIsOneStep() {
        open("S....", ".....", ".....");
        drag(Modifiers.NONE, 1, 0, 4, 0, 4, 2, -5, 2);

        assertThat(document.map()).isEqualTo(draw("STTTT", "....T", "TTTTT"));
        assertThat(document.stepCount()).isEqualTo(1);
        assertThat(document.stepName(0)).isEqualTo("Paint forest");
    }

    @Test
    void everyDrawingToolPreviewsAndIsDroppedByEscape() {
        for (Tool tool :
                List.of(Tool.BRUSH, Tool.ERASER, Tool.FILL, Tool.LINE, Tool.RECTANGLE, Tool.ELLIPSE, Tool.SCATTER)) {
            open("S,,,,,", ",,,,,,", ",,,,,,");
            toolbox.choose(tool);
            toolbox.setOptions(ToolOptions.DEFAULT.withDensity(99));
            tools.press(new Pos(1, 0), Modifiers.NONE);
            tools.point(new Pos(5, 2), Modifiers.NONE);
            assertThat(tools.shown().map()).as(tool.title()).isNotEqualTo(document.map());

            assertThat(tools.cancel()).isTrue();
            tools.release();
            assertThat(document.stepCount()).as(tool.title()).isZero();
        }
    }

    @Test
    void shiftClickDrawsALineFromTheLastTile() {
        open("S....");
        drag(Modifiers.NONE, 1, 0);
        drag(SHIFT, 4, 0);

        assertThat(document.map()).isEqualTo(draw("STTTT"));
    }

    @Test
    void shiftClickDrawsNoLineFromATileOfAnotherMap() {
        open("S....");
        drag(Modifiers.NONE, 1, 0);
        documents.add(new MapDocument(draw("S....")));

        drag(SHIFT, 4, 0);

        assertThat(documents.front().map()).isEqualTo(draw("S...T"));
    }

    @Test
    void aLargeBrushIsRound() {
        open("S....", ".....", ".....", ".....", ".....");
        toolbox.setSize(5);
        drag(Modifiers.NONE, 2, 2);

        assertThat(document.map()).isEqualTo(draw("STTT.", "TTTTT", "TTTTT", "TTTTT", ".TTT."));
    }

    @Test
    void shapesAreOutlinedOrFilledAndShiftMakesThemSquare() {
        open("S....", ".....", ".....", ".....");
        toolbox.choose(Tool.RECTANGLE);
        toolbox.setOptions(ToolOptions.DEFAULT.withFilled(false));
        drag(SHIFT, 1, 0, 4, 1);
        assertThat(document.map()).isEqualTo(draw("STTTT", ".T..T", ".T..T", ".TTTT"));

        document.undo();
        toolbox.choose(Tool.ELLIPSE);
        toolbox.setOptions(ToolOptions.DEFAULT);
        drag(Modifiers.NONE, 1, 0, 4, 3);
        assertThat(document.map()).isEqualTo(draw("S.TT.", ".TTTT", ".TTTT", "..TT."));
    }

    @Test
    void aDragFarPastTheMapIsKeptNearIt() {
        open("S...", "....");
        toolbox.choose(Tool.RECTANGLE);
        toolbox.setOptions(ToolOptions.DEFAULT.withFilled(false));
        drag(Modifiers.NONE, 1, 0, 100_000, 100_000);

        assertThat(document.map()).isEqualTo(draw("STTT", ".T.."));
    }

    @Test
    void fillStopsAtOtherTerrainUnlessShiftIsHeld() {
        open("S,,#,");
        toolbox.choose(Tool.FILL);
        drag(Modifiers.NONE, 1, 0);
        assertThat(document.map()).isEqualTo(draw("STT#,"));

        document.undo();
        drag(SHIFT, 1, 0);
        assertThat(document.map()).isEqualTo(draw("STT#T"));
    }

    @Test
    void mirrorsRepeatAStroke() {
        open("S....", ".....", ".....");
        toolbox.setOptions(ToolOptions.DEFAULT.withMirrors(true, true));
        drag(Modifiers.NONE, 1, 0);

        assertThat(document.map()).isEqualTo(draw("ST.T.", ".....", ".T.T."));
    }

    @Test
    void theCostBrushGivesOneTileItsOwnCost() {
        open("S..");
        toolbox.choose(new Paint.Cost(7));
        drag(Modifiers.NONE, 1, 0);

        assertThat(document.map()).isEqualTo(draw("S7."));
    }

    @Test
    void scatterHitsAboutItsDensityAndKeepsFeaturesOffWalls() {
        open("S" + ".".repeat(999), "#".repeat(1000));
        toolbox.choose(Tool.SCATTER);
        toolbox.choose(new Paint.Place(new Feature.Ruin()));
        toolbox.setOptions(ToolOptions.DEFAULT.withDensity(20));
        drag(Modifiers.NONE, 0, 0, 999, 0, 0, 0);

        assertThat(document.map().features())
                .hasSizeBetween(160, 240)
                .allMatch(placed -> placed.at().y() == 0);
    }

    @Test
    void theEraserTakesOffTheLayerThatItBeginsOn() {
        open("S+7T+");
        toolbox.choose(Tool.ERASER);
        drag(Modifiers.NONE, 1, 0, 4, 0);
        assertThat(document.map()).isEqualTo(draw("S.7T."));
        drag(Modifiers.NONE, 2, 0, 4, 0);
        assertThat(document.map()).isEqualTo(draw("S..T."));
        drag(Modifiers.NONE, 3, 0);
        assertThat(document.map()).isEqualTo(draw("S...."));
    }

    @Test
    void pickTakesWhatIsOnTop() {
        open("S7~C");
        toolbox.choose(Tool.PICK);
        drag(Modifiers.NONE, 1, 0);
        assertThat(toolbox.paint()).isEqualTo(new Paint.Cost(7));
        assertThat(toolbox.tool()).isEqualTo(Tool.BRUSH);

        toolbox.pick(document.map(), new Pos(2, 0));
        assertThat(toolbox.paint()).isEqualTo(new Paint.Ground(Terrain.WATER));
        toolbox.pick(document.map(), new Pos(3, 0));
        assertThat(toolbox.paint()).isEqualTo(new Paint.Place(new Feature.Chest(false)));
    }

    @Test
    void selectionsAddAndSubtractAndConfineTheBrush() {
        open("S,,#,,");
        toolbox.choose(Tool.WAND);
        drag(Modifiers.NONE, 1, 0);
        assertThat(document.state().selection()).isEqualTo(Region.of(new Area(1, 0, 2, 1)));
        toolbox.choose(Tool.SAME_TERRAIN);
        drag(SHIFT, 1, 0);
        toolbox.choose(Tool.SELECT);
        drag(CONTROL, 2, 0, 4, 0);
        assertThat(document.stepCount()).isZero();

        toolbox.choose(Tool.BRUSH);
        drag(Modifiers.NONE, 0, 0, 5, 0);
        assertThat(document.map()).isEqualTo(draw("ST,#,T"));
        drag(Modifiers.NONE, 2, 0);
        assertThat(told).singleElement().asString().contains("inside the selection");
    }

    @Test
    void featuresAndTheStartAreMovedWithoutLosingWhatTheyLandOn() {
        open("S+X.");
        toolbox.choose(Tool.MOVE);
        drag(Modifiers.NONE, 1, 0, 2, 0);
        drag(Modifiers.NONE, 0, 0, 3, 0);

        assertThat(document.map()).isEqualTo(draw(".X+S"));
    }

    @Test
    void anUndoInMidDragEndsTheDrag() {
        open("S...");
        drag(Modifiers.NONE, 1, 0);
        tools.press(new Pos(3, 0), Modifiers.NONE);
        document.undo();
        tools.release();

        assertThat(document.map()).isEqualTo(draw("S..."));
    }

    @Test
    void moreFeaturesThanAMapHoldsAreRefused() {
        open(NewMaps.of("Large", 400, 400, Terrain.PATH));
        toolbox.choose(new Paint.Place(new Feature.Ruin()));
        toolbox.choose(Tool.FILL);
        drag(Modifiers.NONE, 5, 5);

        assertThat(document.stepCount()).isZero();
        assertThat(told).singleElement().asString().startsWith("A map holds at most");
    }

    @Test
    void anAreaCanBeAskedForWithoutTouchingMapOrSelection() {
        open("S...", "....");
        List<Area> areas = new ArrayList<>();
        tools.askForArea(areas::add);
        drag(Modifiers.NONE, 2, 0, 9, 9);

        assertThat(areas).containsExactly(new Area(2, 0, 2, 2));
        assertThat(document.state()).isEqualTo(EditState.of(draw("S...", "....")));
    }

    private void open(String... rows) {
        open(draw(rows));
    }

    private void open(TileMap map) {
        document = new MapDocument(map);
        documents = new OpenDocuments(document);
        tools = new ToolRunner(documents, toolbox, told::add);
    }

    private void drag(Modifiers keys, int... points) {
        tools.press(new Pos(points[0], points[1]), keys);
        for (int i = 2; i < points.length; i += 2) {
            tools.point(new Pos(points[i], points[i + 1]), keys);
        }
        tools.release();
    }
}
