package koban.editor.tools;

import java.util.Random;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.operations.NewMaps;
import koban.editor.operations.Paint;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Terrain;
import koban.map.TileMap;

/** A large map with the tools on it, for benchmarks. */
public final class Desk {
    public final MapDocument document;
    public final OpenDocuments documents;
    public final Toolbox toolbox = new Toolbox();
    public final ToolRunner tools;
    private final Random random = new Random(1);

    public Desk(TileMap map) {
        document = new MapDocument(map);
        documents = new OpenDocuments(document);
        tools = new ToolRunner(documents, toolbox, refusal -> {});
        toolbox.setSize(5);
    }

    /** Patches of every terrain, with a feature on about one tile in two hundred. */
    public static TileMap landscape(int side) {
        Random random = new Random(1);
        return NewMaps.of("Landscape", side, side, Terrain.GRASS).edit(draft -> {
            for (int patch = 0; patch < side * side / 40; patch++) {
                Terrain terrain = Terrain.BUILT_IN.get(random.nextInt(Terrain.BUILT_IN.size()));
                Shapes.tip(2 + random.nextInt(7))
                        .moved(random.nextInt(4, side - 5), random.nextInt(4, side - 5))
                        .forEach((x, y) -> draft.terrain(x, y, terrain));
                if (patch % 5 == 0) {
                    draft.place(new Pos(random.nextInt(side), random.nextInt(side)), new Feature.Chest(false));
                }
            }
        });
    }

    /** Ends the stroke under way, and begins one in another terrain somewhere in an area. */
    public void beginStroke(Area within) {
        tools.release();
        toolbox.choose(new Paint.Ground(Terrain.BUILT_IN.get(random.nextInt(Terrain.BUILT_IN.size()))));
        tools.press(
                new Pos(random.nextInt(within.x(), within.right()), random.nextInt(within.y(), within.bottom())),
                Modifiers.NONE);
    }

    /** Drags the brush one tile on. */
    public void step() {
        tools.point(tools.pointer().plus(1, random.nextInt(-1, 2)), Modifiers.NONE);
    }

    /** A whole stroke, forty tiles long. */
    public void stroke() {
        beginStroke(document.map().area());
        for (int i = 0; i < 40; i++) {
            step();
        }
        tools.release();
    }
}
