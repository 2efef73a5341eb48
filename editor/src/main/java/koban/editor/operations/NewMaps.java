package koban.editor.operations;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import koban.editor.document.Region;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.LiveSettings;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;

/** Maps to begin from. Each has a start, mounds and the energy to dig them all, so it is fair without a search. */
public final class NewMaps {
    public static final String NAME = "Untitled";
    public static final int WIDTH = 20;
    public static final int HEIGHT = 14;

    /** Where the mounds lie, in hundredths of the width and the height, and in the order of a short walk. */
    private static final List<Pos> TOUR = List.of(
            new Pos(15, 62), new Pos(42, 84), new Pos(45, 30), new Pos(76, 15), new Pos(70, 55), new Pos(89, 84));

    /** On a larger map the mounds keep to the start's corner, since a hunt of many hundred steps is no game. */
    private static final int WIDEST_TOUR = 80;

    private NewMaps() {}

    public static TileMap usual() {
        return of(NAME, WIDTH, HEIGHT, Terrain.GRASS);
    }

    /** The map that the editor first opens on. */
    public static TileMap sample() {
        try (InputStream in = Objects.requireNonNull(NewMaps.class.getResourceAsStream("/koban/editor/sample.yaml"))) {
            return MapYaml.read(new String(in.readAllBytes(), StandardCharsets.UTF_8), "sample.yaml");
        } catch (IOException | UnreadableMapException broken) {
            throw new IllegalStateException("the sample map is damaged", broken);
        }
    }

    /** The ground must be a built-in terrain that can be walked. */
    public static TileMap of(String name, int width, int height, Terrain ground) {
        return like(TileMap.blank(1, 1, Settings.named(name), Palette.DEFAULT), name, width, height, ground);
    }

    /** With the terrains of another map, and so for its folder. The ground must be one of them that can be walked. */
    public static TileMap like(TileMap model, String name, int width, int height, Terrain ground) {
        Pos start = new Pos(width > 4 ? 1 : 0, height > 4 ? 1 : 0);
        List<Pos> mounds = TOUR.stream()
                .map(share -> new Pos(
                        share.x() * Math.min(width, WIDEST_TOUR) / 100,
                        share.y() * Math.min(height, WIDEST_TOUR) / 100))
                .filter(at -> !at.equals(start))
                .distinct()
                .toList();
        if (mounds.isEmpty()) {
            throw new EditRefused("A map needs at least two tiles: one for the start and one for a mound.");
        }
        int steps = 0;
        for (int i = 0; i < mounds.size(); i++) {
            steps += mounds.get(i).stepsTo(i == 0 ? start : mounds.get(i - 1));
        }
        Settings settings = Settings.named(name)
                .with(Settings.ENERGY, Math.max(10, steps * ground.cost()))
                .with(Settings.LIVE, LiveSettings.FOR_NEW_MAPS);
        TileMap blank = TileMap.blank(width, height, settings, model.palette()).in(model.folder());
        return Selections.filled(blank, Region.of(blank.area()), new Paint.Ground(ground))
                .edit(draft -> {
                    draft.start(start);
                    mounds.forEach(at -> draft.place(at, new Feature.Mound()));
                });
    }
}
