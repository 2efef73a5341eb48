package koban.board;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import java.util.Set;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.MapDraft;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;

/** Random maps, and the pixels that the renderer makes of them. */
final class Frames {
    static final Set<Layer> USUAL = Set.of(Layer.FEATURES, Layer.COSTS, Layer.GRID);
    static final List<Feature> SECRETS = List.of(
            new Feature.Bonus(5, 0, true),
            new Feature.Bonus(0, 40, true),
            new Feature.Penalty(3, 0, false, true),
            new Feature.Penalty(0, 0, true, true));
    static final List<Feature> IN_VIEW = List.of(
            new Feature.Chest(false),
            new Feature.Chest(true),
            new Feature.Ruin(),
            new Feature.Sign("Go east"),
            new Feature.Bonus(2, 9, false),
            new Feature.Landmark("the mill", "wood"),
            new Feature.Landmark("the bridge", "wood"));

    private Frames() {}

    static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Every terrain beside every other, with plenty of bridges. The start is a clear path in the middle. */
    static TileMap jumble(int width, int height, Random random) {
        MapDraft draft = TileMap.blank(width, height, Settings.named("Jumble"), Palette.DEFAULT)
                .draft();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                scramble(draft, new Pos(x, y), random);
            }
        }
        Pos start = new Pos(width / 2, height / 2);
        return draft.clear(start)
                .terrain(start.x(), start.y(), Terrain.PATH)
                .start(start)
                .place(Pos.ORIGIN, new Feature.Treasure())
                .snapshot();
    }

    static void scramble(MapDraft draft, Pos at, Random random) {
        List<Terrain> choices = random.nextBoolean() ? Terrain.BUILT_IN : List.of(Terrain.PATH, Terrain.WATER);
        draft.terrain(at.x(), at.y(), any(choices, random))
                .cost(at.x(), at.y(), random.nextInt(8) == 0 ? 7 : TileMap.TERRAIN_COST)
                .clear(at);
        if (random.nextInt(5) == 0) {
            draft.place(at, any(random.nextBoolean() ? SECRETS : IN_VIEW, random));
        }
    }

    static int[] pixels(Scene scene, Camera camera) {
        return pixels(new BoardRenderer(), scene, camera, USUAL);
    }

    static int[] pixels(BoardRenderer renderer, Scene scene, Camera camera, Set<Layer> layers) {
        BufferedImage image =
                new BufferedImage(camera.deviceWidth(), camera.deviceHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.scale(camera.scale(), camera.scale());
        renderer.paint(g, scene, camera, layers);
        g.dispose();
        return pixels(image);
    }

    static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
