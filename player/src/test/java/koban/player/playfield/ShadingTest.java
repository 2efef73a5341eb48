package koban.player.playfield;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Set;
import javax.swing.JPanel;
import koban.board.BoardRenderer;
import koban.board.Camera;
import koban.board.Layer;
import koban.board.Scene;
import koban.board.pictures.PictureSet;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.Attempts;
import koban.testing.GuiTestCase;
import org.junit.jupiter.api.Test;

class ShadingTest extends GuiTestCase {
    @Test
    void wallsAndFeaturesBesideLikelyTilesAreDimmedLikeAnyOther() {
        TileMap map = draw("S.C.X", "#.#.R").with(Settings.WARMTH, List.of());

        assertThat(dimmed(Attempts.solo(map, 1), true))
                .containsExactlyInAnyOrder(new Pos(0, 0), new Pos(2, 0), new Pos(0, 1), new Pos(2, 1), new Pos(4, 1));
    }

    @Test
    void moundsThatAreRuledOutAreDimmedOnlyWithShadeOn() {
        Attempt run = Attempts.buried(draw("S.o....o.o").with(Settings.WARMTH, List.of(1, 2, 4)), new Pos(9, 0));

        assertThat(dimmed(run, true)).containsExactly(new Pos(2, 0));
        assertThat(dimmed(run, false)).isEmpty();
    }

    @Test
    void theShadeLiesOverAFeature() {
        Attempt run = Attempts.solo(draw("SC.X"), 1);

        assertThat(middleOfChest(run, Set.of(new Pos(1, 0))).getRed())
                .isLessThan(middleOfChest(run, Set.of()).getRed());
    }

    private static Color middleOfChest(Attempt run, Set<Pos> shaded) {
        BufferedImage image = new BufferedImage(400, 200, BufferedImage.TYPE_INT_RGB);
        Camera camera = Camera.fitting(run.view().area(), 400, 200, 1);
        new BoardRenderer()
                .paint(
                        image.createGraphics(),
                        Scene.of(run.view(), PictureSet.NONE, shaded),
                        camera,
                        Set.of(Layer.FEATURES));
        Point2D chest = camera.center(1.15, 0);
        return new Color(image.getRGB((int) chest.getX(), (int) chest.getY()));
    }

    private Set<Pos> dimmed(Attempt run, boolean wanted) {
        return onEventThread(() -> {
            Shading shading = new Shading(new JPanel());
            shading.setWanted(wanted, run.game());
            return shading.within(run.view().area(), run);
        });
    }
}
