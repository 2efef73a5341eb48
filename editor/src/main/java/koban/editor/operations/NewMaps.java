package koban.editor.operations;

import koban.editor.document.Region;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;

/** Maps to begin from. Each has a start, a treasure and the energy to get from one to the other. */
public final class NewMaps {
    public static final String NAME = "Untitled";
    public static final int WIDTH = 20;
    public static final int HEIGHT = 14;

    private NewMaps() {}

    public static TileMap usual() {
        return of(NAME, WIDTH, HEIGHT, Terrain.GRASS);
    }

    /** The ground must be a built-in terrain that can be walked. */
    public static TileMap of(String name, int width, int height, Terrain ground) {
        Pos start = new Pos(width > 4 ? 1 : 0, height > 4 ? 1 : 0);
        Pos treasure = new Pos(width - 1 - start.x(), height - 1 - start.y());
        if (start.equals(treasure)) {
            throw new EditRefused("A map needs at least two tiles: one for the start and one for the treasure.");
        }
        int energy = start.stepsTo(treasure) * ground.cost() * 3 / 2;
        Settings settings = Settings.named(name).with(Settings.ENERGY, Math.max(10, energy));
        TileMap blank = TileMap.blank(width, height, settings, Palette.DEFAULT);
        return Selections.filled(blank, Region.of(blank.area()), new Paint.Ground(ground))
                .edit(draft -> draft.start(start).place(treasure, new Feature.Treasure()));
    }
}
