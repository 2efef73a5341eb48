package koban.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import koban.board.pictures.PictureSet;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.MapDraft;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Changing what a player has not learnt changes no pixel, in full art or with tiles too small for it. */
class NoSpoilersTest {
    private static final int WIDTH = 13;
    private static final int HEIGHT = 11;
    private static final Pos FAR_CORNER = new Pos(WIDTH - 1, HEIGHT - 1);

    @Property(seed = "7", tries = 25)
    void inAGame(@ForAll long seed) {
        Random random = new Random(seed);
        // The corners are both cold from anywhere that five steps reach, so the treasure may move between them.
        TileMap map = Frames.jumble(WIDTH, HEIGHT, random)
                .withSettings(
                        s -> s.with(Settings.SIGHT, 1 + random.nextInt(3)).with(Settings.WARMTH, List.of(1, 2, 3)));
        List<Direction> walk = random.ints(5, 0, 4).mapToObj(Direction.ALL::get).toList();
        PlayerView view = after(map, walk);
        TileMap other = withOtherSecrets(map, view::isSeen, view::isVisited, random);

        assertSamePixels(
                Scene.of(view, PictureSet.NONE, Set.of()), Scene.of(after(other, walk), PictureSet.NONE, Set.of()));
    }

    @Property(seed = "8", tries = 10)
    void beforeTheFirstStep(@ForAll long seed) {
        Random random = new Random(seed);
        TileMap map = Frames.jumble(WIDTH, HEIGHT, random).with(Settings.SIGHT, 3);
        PlayerView view = after(map, List.of());

        assertSamePixels(
                Scene.atStart(map), Scene.atStart(withOtherSecrets(map, view::isSeen, view::isVisited, random)));
    }

    @Property(seed = "9", tries = 10)
    void withTheWholeGroundInView(@ForAll long seed) {
        Random random = new Random(seed);
        TileMap map = Frames.jumble(WIDTH, HEIGHT, random);
        TileMap cleared = map.edit(draft -> draft.clear(FAR_CORNER));
        TileMap other = withOtherSecrets(cleared, (x, y) -> true, (x, y) -> false, random);

        assertSamePixels(Scene.withoutSpoilers(cleared), Scene.withoutSpoilers(other));
        Camera camera = Camera.fitting(map.area(), 360, 300, 1);
        assertThat(Frames.pixels(Scene.withSpoilers(cleared), camera))
                .isNotEqualTo(Frames.pixels(Scene.withSpoilers(other), camera));
    }

    private static PlayerView after(TileMap map, List<Direction> walk) {
        Game game = Engine.start(map, 5);
        for (Direction way : walk) {
            game = Engine.apply(game, new Action.Move(way)).game();
        }
        return game.view();
    }

    private static TileMap withOtherSecrets(
            TileMap map, BiPredicate<Integer, Integer> seen, BiPredicate<Integer, Integer> visited, Random random) {
        MapDraft draft = map.draft();
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (!seen.test(x, y)) {
                    Frames.scramble(draft, new Pos(x, y), random);
                } else if (!visited.test(x, y)) {
                    changeSecret(draft, new Pos(x, y), map.feature(x, y), random);
                }
            }
        }
        return draft.place(FAR_CORNER, new Feature.Treasure()).snapshot();
    }

    private static void changeSecret(MapDraft draft, Pos at, Feature feature, Random random) {
        if (feature instanceof Feature.Chest chest) {
            draft.place(at, new Feature.Chest(!chest.locked()));
        } else if (feature instanceof Feature.Sign) {
            draft.place(at, new Feature.Sign("Go west"));
        } else if (feature == null) {
            draft.place(at, Frames.any(Frames.SECRETS, random));
        } else if (feature.hidden()) {
            draft.clear(at);
        }
    }

    private static void assertSamePixels(Scene one, Scene other) {
        Camera large = Camera.fitting(one.area(), 360, 300, 1);
        for (Camera camera : List.of(large, large.withTileSize(5))) {
            assertThat(Arrays.mismatch(Frames.pixels(one, camera), Frames.pixels(other, camera)))
                    .as("first pixel that differs")
                    .isEqualTo(-1);
        }
        assertThat(Frames.pixels(StillPictures.thumbnail(one, 150, 100)))
                .isEqualTo(Frames.pixels(StillPictures.thumbnail(other, 150, 100)));
    }
}
