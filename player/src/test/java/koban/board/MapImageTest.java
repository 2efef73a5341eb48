package koban.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapImageTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 25})
    void theFileHoldsWhatTheBoardShows(int tile) throws IOException {
        Scene scene = Scene.withSpoilers(Frames.jumble(40, 30, new Random(4)));
        Path file = folder.resolve("map.png");
        ViewPixels board = new ViewPixels(40 * tile, 30 * tile);
        board.show(scene, new Lattice(0, 0, tile), Frames.USUAL);

        MapImage.write(file, scene, tile, Frames.USUAL);

        BufferedImage read = ImageIO.read(file.toFile());
        assertThat(read.getWidth()).isEqualTo(40 * tile);
        assertThat(Arrays.mismatch(Frames.pixels(read), Frames.pixels(board.image())))
                .isEqualTo(-1);
    }

    @Test
    void tooLargeAnImageIsRefusedWithTheSizeThatFits() {
        Scene scene = Scene.withSpoilers(TileMap.blank(2048, 1024, Settings.named("Vast"), Palette.DEFAULT));
        Path file = folder.resolve("map.png");
        int most = MapImage.largestTile(scene.area());

        assertThatThrownBy(() -> MapImage.write(file, scene, 64, Frames.USUAL))
                .hasMessage(
                        "an image of 131072x65536 pixels is too large for memory; the most that fits is %d pixels a tile (%dx%d)",
                        most, 2048 * most, 1024 * most);
        assertThat(file).doesNotExist();
    }

    @Test
    void picturesKeepTheMapsShape() {
        Scene scene = Scene.withoutSpoilers(Frames.jumble(40, 10, new Random(4)));

        for (BufferedImage image :
                new BufferedImage[] {StillPictures.thumbnail(scene, 300, 200), StillPictures.minimap(scene, 300, 200)
                }) {
            assertThat(new int[] {image.getWidth(), image.getHeight()}).containsExactly(300, 75);
        }
    }
}
