package koban.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.action.Action;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardRendererTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.7, 2.5, 5, 11, 24})
    void aKeptFrameEqualsAFreshOneThroughPansAndEdits(double tile) {
        Random random = new Random(1);
        TileMap map = Frames.jumble(70, 50, random);
        Camera camera = Camera.fitting(map.area(), 200, 140, 1.25).withTileSize(tile);
        BoardRenderer renderer = new BoardRenderer();

        for (int step = 0; step < 45; step++) {
            Pos at = new Pos(30 + random.nextInt(10), 21 + random.nextInt(8));
            map = map.edit(draft -> {
                Frames.scramble(random.nextInt(20) == 0 ? draft.start(at) : draft, at, random);
                Frames.scramble(draft, at.plus(random.nextInt(3), random.nextInt(3)), random);
            });
            if (random.nextBoolean()) {
                camera = camera.centeredOn(35, 25).panned(random.nextInt(81) - 40, random.nextInt(81) - 40);
            }
            Scene scene = step / 15 == 1 ? Scene.withoutSpoilers(map) : Scene.withSpoilers(map);

            assertThat(Arrays.mismatch(
                            Frames.pixels(renderer, scene, camera, Frames.USUAL), Frames.pixels(scene, camera)))
                    .as("first wrong pixel at step %d", step)
                    .isEqualTo(-1);
        }
    }

    @Test
    void aKeptFrameEqualsAFreshOneThroughAGame() {
        Random random = new Random(2);
        TileMap map = Frames.jumble(14, 10, random)
                .withSettings(s -> s.with(Settings.SIGHT, 2).with(Settings.ENERGY, 5_000));
        Camera camera = Camera.fitting(map.area(), 380, 280, 1);
        BoardRenderer renderer = new BoardRenderer();
        Game game = Engine.start(map, 3);

        for (int step = 0; step < 70 && !game.view().actions().isEmpty(); step++) {
            game = Engine.apply(game, Frames.any(game.view().actions(), random)).game();
            Scene scene = Scene.of(game);

            assertThat(Arrays.mismatch(
                            Frames.pixels(renderer, scene, camera, Frames.USUAL), Frames.pixels(scene, camera)))
                    .as("first wrong pixel at step %d", step)
                    .isEqualTo(-1);
        }
        assertThat(game.view().steps()).isGreaterThan(30);
    }

    @Test
    void everyLayerChangesThePicture() {
        Scene scene = Scene.withSpoilers(TestMaps.draw("S,C", "T~X"));
        Camera camera = Camera.fitting(scene.area(), 160, 120, 1);
        BoardRenderer renderer = new BoardRenderer();
        int[] bare = Frames.pixels(renderer, scene, camera, Set.of());

        for (Layer layer : EnumSet.complementOf(EnumSet.of(Layer.TINT, Layer.OBSTACLES))) {
            assertThat(Frames.pixels(renderer, scene, camera, Set.of(layer))).isNotEqualTo(bare);
        }
    }

    @Test
    void aDesignerSeesEachSecret() {
        Camera camera = Camera.fitting(TestMaps.draw("S.").area(), 130, 80, 1);
        Feature largerBonus = new Feature.Bonus(6, 0, true);
        List<TileMap> maps = List.of(
                TestMaps.draw("S."),
                TestMaps.draw("SX"),
                TestMaps.draw("S+"),
                TestMaps.draw("S.").edit(draft -> draft.place(new Pos(1, 0), largerBonus)),
                TestMaps.draw("S-"),
                TestMaps.draw("S<"),
                TestMaps.draw("SC"),
                TestMaps.draw("SL"));

        assertThat(maps.stream().map(map -> Arrays.hashCode(Frames.pixels(Scene.withSpoilers(map), camera))))
                .doesNotHaveDuplicates();
    }

    @Test
    void aTrailShowsWhatItsTilesGave() {
        Camera camera = Camera.fitting(TestMaps.draw("S..X").area(), 220, 80, 1);

        assertThat(List.of("S..X", "S+.X", "S-.X").stream().map(row -> {
                    Game game = Engine.apply(Engine.start(TestMaps.draw(row), 1), new Action.Move(Direction.RIGHT))
                            .game();
                    return Arrays.hashCode(Frames.pixels(Scene.of(game), camera));
                }))
                .doesNotHaveDuplicates();
    }
}
