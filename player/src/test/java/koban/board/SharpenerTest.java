package koban.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.map.Terrain;
import koban.map.TileMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharpenerTest {
    private static final Point WHEEL = new Point(70, 50);

    /** Water in blocks of four by four, on sand. */
    private final TileMap map = Frames.jumble(40, 30, new Random(1)).edit(draft -> {
        for (int i = 0; i < 40 * 30; i++) {
            Pos at = new Pos(i % 40, i / 40);
            draft.clear(at).terrain(at.x(), at.y(), (at.x() / 4 + at.y() / 4) % 2 == 0 ? Terrain.WATER : Terrain.SAND);
        }
    });

    private final Scene scene = Scene.withSpoilers(map);
    private final Camera usual = Camera.fitting(map.area(), 240, 160, 1).withTileSize(24);
    private final ZoomedBoard board = new ZoomedBoard(240, 160);

    @BeforeEach
    void theFirstFrameIsExact() throws Exception {
        assertExact(board.frame(scene, usual), scene, usual);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.55, 0.8, 1.2, 2})
    void aStandInHasEveryTileInItsPlaceAndGivesWayToTheExactFrame(double factor) throws Exception {
        Camera zoomed = usual.zoomedAt(WHEEL, factor);

        BufferedImage standIn = board.frame(scene, zoomed);
        assertThat(Frames.pixels(standIn)).isNotEqualTo(Frames.pixels(scene, zoomed));
        assertWaterShows(standIn, map, zoomed);

        board.awaitRepaint();
        assertExact(board.frame(scene, zoomed), scene, zoomed);
    }

    @Test
    void editsPansAndMoreZoomsMeanwhileShowAtOnceAndEndExact() throws Exception {
        TileMap flooded = map.edit(draft -> IntStream.range(0, 40).forEach(x -> draft.terrain(x, 14, Terrain.WATER)));
        Scene edited = Scene.withSpoilers(flooded);
        Camera last = usual.zoomedAt(WHEEL, 1.5).panned(30, -20);

        EventQueue.invokeAndWait(() -> {
            board.frameNow(scene, usual.zoomedAt(WHEEL, 1.2));
            assertWaterShows(board.frameNow(edited, last), flooded, last);
        });
        board.awaitRepaint();
        assertWaterShows(board.frame(edited, last), flooded, last);
        board.awaitRepaint();
        assertExact(board.frame(edited, last), edited, last);
    }

    @Test
    void aPrintedBoardIsExact() throws Exception {
        Camera zoomed = usual.zoomedAt(WHEEL, 1.2);
        board.frame(scene, zoomed);

        assertExact(board.printed(), scene, zoomed);
    }

    @Test
    void anotherMapGetsNoStandIn() throws Exception {
        Scene other = Scene.withSpoilers(Frames.jumble(8, 6, new Random(2)));
        Camera fitted = Camera.fitting(other.area(), 240, 160, 1);

        assertExact(board.frame(other, fitted), other, fitted);
    }

    private static void assertExact(BufferedImage frame, Scene shown, Camera camera) {
        assertThat(Arrays.mismatch(Frames.pixels(frame), Frames.pixels(shown, camera)))
                .as("first wrong pixel")
                .isEqualTo(-1);
    }

    /** The middle of a tile is bluer than red exactly where there is water. */
    private static void assertWaterShows(BufferedImage frame, TileMap shown, Camera camera) {
        for (int i = 0; i < shown.width() * shown.height(); i++) {
            Pos at = new Pos(i % shown.width(), i / shown.width());
            Point2D middle = camera.center(at.x(), at.y());
            if (frame.getRaster().getBounds().contains(middle) && !at.equals(shown.start())) {
                int rgb = frame.getRGB((int) middle.getX(), (int) middle.getY());
                assertThat((rgb & 0xff) > (rgb >> 16 & 0xff))
                        .as("water at %s", at)
                        .isEqualTo(shown.terrain(at.x(), at.y()).equals(Terrain.WATER));
            }
        }
    }
}
