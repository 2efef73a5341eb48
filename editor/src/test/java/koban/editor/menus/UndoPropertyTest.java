package koban.editor.menus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import koban.editor.document.EditState;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.operations.NewMaps;
import koban.editor.operations.Paint;
import koban.editor.operations.Reorientation;
import koban.editor.operations.Selections;
import koban.editor.tools.Modifiers;
import koban.editor.tools.Tool;
import koban.editor.tools.ToolOptions;
import koban.editor.tools.ToolRunner;
import koban.editor.tools.Toolbox;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Terrain;
import koban.map.TileMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class UndoPropertyTest {
    private static final List<Paint> PAINTS = List.of(
            new Paint.Ground(Terrain.WALL),
            new Paint.Ground(Terrain.WATER),
            new Paint.Cost(9),
            new Paint.Start(),
            new Paint.Place(new Feature.Treasure()),
            new Paint.Place(new Feature.Chest(true)));

    @Property(seed = "53", tries = 40)
    void undoAndRedoRetraceAnyEditsAcrossResizes(@ForAll long seed) {
        Random random = new Random(seed);
        MapDocument document = new MapDocument(NewMaps.usual());
        Toolbox toolbox = new Toolbox();
        ToolRunner tools = new ToolRunner(new OpenDocuments(document), toolbox, refusal -> {});
        List<TileMap> maps = new ArrayList<>(List.of(document.map()));

        for (int i = 0; i < 80; i++) {
            switch (random.nextInt(10)) {
                case 0 -> resize(document, random);
                case 1 -> turn(document, random);
                default -> useAnyTool(toolbox, tools, random);
            }
            if (document.stepsDone() == maps.size()) {
                maps.add(document.map());
            }
        }

        assertThat(maps).hasSizeGreaterThan(5).endsWith(document.map());
        for (int step = maps.size() - 2; step >= 0; step--) {
            document.undo();
            assertThat(document.map()).isEqualTo(maps.get(step));
        }
        assertThat(document.map()).isEqualTo(NewMaps.usual());
        document.goToStep(document.stepCount());
        assertThat(maps).endsWith(document.map());
    }

    private static void resize(MapDocument document, Random random) {
        Pos anchor = new Pos(random.nextInt(3), random.nextInt(3));
        Reframing reframing = Reframing.toSize(document.map(), 1 + random.nextInt(40), 1 + random.nextInt(40), anchor);
        document.commit("Resize", reframing.applyTo(document.state(), Terrain.SAND));
    }

    private static void turn(MapDocument document, Random random) {
        EditState state = document.state();
        Area bounds = state.selection().bounds();
        boolean fitsTurned = bounds.width() <= state.map().height()
                && bounds.height() <= state.map().width();
        if (!bounds.isEmpty() && fitsTurned) {
            document.commit(
                    "Turn",
                    Selections.turned(state, Reorientation.values()[random.nextInt(Reorientation.values().length)]));
        }
    }

    private static void useAnyTool(Toolbox toolbox, ToolRunner tools, Random random) {
        toolbox.choose(PAINTS.get(random.nextInt(PAINTS.size())));
        toolbox.choose(Tool.values()[random.nextInt(Tool.values().length)]);
        toolbox.setOptions(new ToolOptions(
                random.nextInt(6), 5, 40, random.nextBoolean(), random.nextBoolean(), random.nextBoolean()));
        Modifiers keys = new Modifiers(random.nextInt(5) == 0, random.nextInt(5) == 0);
        tools.press(new Pos(random.nextInt(-3, 30), random.nextInt(-3, 30)), keys);
        tools.point(new Pos(random.nextInt(-3, 30), random.nextInt(-3, 30)), keys);
        tools.release();
    }
}
