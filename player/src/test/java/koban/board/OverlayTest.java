package koban.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.List;
import koban.board.art.Art;
import koban.geometry.Area;
import koban.geometry.Pos;
import org.junit.jupiter.api.Test;

class OverlayTest {
    private final BufferedImage image = new BufferedImage(332, 92, BufferedImage.TYPE_INT_ARGB);
    private final Camera camera = Camera.fitting(new Area(0, 0, 5, 1), image.getWidth(), image.getHeight(), 1);
    private final Overlay overlay = new Overlay(image.createGraphics(), camera);

    @Test
    void aRouteJoinsNeighboursAndLeavesAGapAtAJump() {
        overlay.route(List.of(new Pos(3, 0), new Pos(4, 0), new Pos(0, 0), new Pos(1, 0)), Color.RED);

        assertThat(List.of(at(0.5), at(2), at(3.5))).containsExactly(Color.RED.getRGB(), 0, Color.RED.getRGB());
    }

    @Test
    void aWashColoursJustTheTilesThatAskForIt() {
        overlay.wash((x, y) -> x == 1 || x == 2 ? Color.BLUE.getRGB() : 0);

        assertThat(List.of(at(0.45), at(0.55), at(2.45), at(2.55)))
                .containsExactly(0, Color.BLUE.getRGB(), Color.BLUE.getRGB(), 0);
    }

    @Test
    void aSpriteCanStandBetweenTiles() {
        overlay.sprite(Art.HP, 1.5, 0);

        assertThat(at(1.5)).isNotZero();
        assertThat(List.of(at(0.95), at(2.05))).containsOnly(0);
    }

    private int at(double x) {
        Point2D point = camera.center(x, 0);
        return image.getRGB((int) point.getX(), (int) point.getY());
    }
}
