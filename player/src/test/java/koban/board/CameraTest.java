package koban.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Set;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CameraTest {
    private static final Area LARGE = new Area(0, 0, 1024, 1024);

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5, 2})
    void aClickHitsTheTileThatWasPaintedUnderIt(double scale) {
        TileMap plain = TestMaps.draw(".......", ".......", ".......", ".......", ".......");
        Pos marked = new Pos(4, 2);
        TileMap dear = plain.edit(draft -> draft.cost(marked.x(), marked.y(), 60));
        Camera fitted = Camera.fitting(plain.area(), 301, 203, scale);

        for (Camera camera : new Camera[] {
            fitted, fitted.zoomedAt(new Point2D.Double(77, 51), 0.83).panned(13, -7)
        }) {
            int[] before = Frames.pixels(new BoardRenderer(), Scene.withSpoilers(plain), camera, Set.of(Layer.HEAT));
            int[] after = Frames.pixels(new BoardRenderer(), Scene.withSpoilers(dear), camera, Set.of(Layer.HEAT));
            boolean[] painted = new boolean[before.length];
            boolean[] clicked = new boolean[before.length];
            boolean[] framed = new boolean[before.length];
            int width = camera.deviceWidth();
            for (int i = 0; i < before.length; i++) {
                int row = i / width;
                Point2D point = new Point2D.Double((i % width + 0.5) / scale, (row + 0.5) / scale);
                painted[i] = before[i] != after[i];
                clicked[i] = camera.tileAt(point).equals(marked);
                framed[i] = camera.bounds(marked).contains(point);
            }
            assertThat(painted).contains(true).isEqualTo(clicked).isEqualTo(framed);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 20, 300, 2048})
    void fittingShowsTheWholeMapNearlyAsLargeAsItGoes(int side) {
        Area map = new Area(0, 0, side, side);
        Rectangle2D shown = Camera.fitting(map, 800, 500, 1.25).bounds(map);

        assertThat(new Rectangle2D.Double(0, 0, 800, 500).contains(shown)).isTrue();
        assertThat(shown.getHeight()).isGreaterThan(440);
        assertThat(shown.getCenterX()).isCloseTo(400, within(1.0));
    }

    @Test
    void zoomingKeepsTheTileUnderThePointer() {
        Point2D pointer = new Point2D.Double(123, 321);
        Camera camera = Camera.fitting(LARGE, 800, 600, 1.5).withTileSize(20);
        camera = camera.panned(
                pointer.getX() - camera.center(500, 500).getX(),
                pointer.getY() - camera.center(500, 500).getY());

        for (double factor : new double[] {1.25, 2, 0.3, 1.01}) {
            Camera zoomed = camera.zoomedAt(pointer, factor);
            assertThat(zoomed.tileSize()).isNotEqualTo(camera.tileSize());
            assertThat(zoomed.tileAt(pointer)).isEqualTo(new Pos(500, 500));
        }
    }

    @Test
    void theSmallestStepsZoomAllTheWayOutAndBackIn() {
        Camera camera = Camera.fitting(LARGE, 800, 600, 1).withTileSize(12);
        for (int i = 0; i < 600; i++) {
            camera = camera.zoomedAt(new Point2D.Double(400, 300), 0.99);
        }
        assertThat(camera.tileSize()).isEqualTo(0.125);
        for (int i = 0; i < 600; i++) {
            camera = camera.zoomedAt(new Point2D.Double(400, 300), 1.01);
        }
        assertThat(camera.tileSize()).isEqualTo(160);
    }

    @Test
    void theMapCannotBePannedOutOfSight() {
        Camera camera = Camera.fitting(LARGE, 800, 600, 1).withTileSize(32).panned(1e9, -1e9);

        assertThat(camera.visible()).isEqualTo(new Area(0, 1022, 2, 2));
    }

    @Test
    void followingMovesOnlyOnceThePositionLeavesTheMiddle() {
        Camera camera = Camera.fitting(LARGE, 800, 600, 1).withTileSize(40).centeredOn(500, 500);

        assertThat(camera.following(502, 501)).isEqualTo(camera);
        assertThat(camera.following(900, 30).visible().contains(900, 30)).isTrue();
        assertThat(camera.following(0, 0).bounds(Pos.ORIGIN).getX()).isEqualTo(16);
    }
}
