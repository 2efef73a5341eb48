package koban.editor.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import koban.board.theme.Theme;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.tools.Tool;
import koban.editor.tools.ToolRunner;
import koban.editor.tools.Toolbox;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapCanvasTest extends GuiTestCase {
    private static final Pos FAR_TILE = new Pos(26, 17);

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.5, 2})
    void aClickLandsOnTheTileThatIsPaintedThere(double scale) {
        GuiActionRunner.execute(() -> {
            Theme.LIGHT.install();
            MapDocument document = new MapDocument(TileMap.blank(29, 19, Settings.named("Test"), Palette.DEFAULT));
            OpenDocuments documents = new OpenDocuments(document);
            Toolbox toolbox = new Toolbox();
            toolbox.choose(Tool.MOVE);
            MapCanvas canvas = new MapCanvas(documents, toolbox, new ToolRunner(documents, toolbox, unused -> {}));
            new Window(null, new ScaledScreen(scale)).add(canvas);
            canvas.setSize(803, 601);

            BufferedImage before = picture(canvas, scale);
            document.edit("Wall", map -> map.edit(draft -> draft.terrain(FAR_TILE.x(), FAR_TILE.y(), Terrain.WALL)));
            Rectangle wall = clearChange(before, picture(canvas, scale));

            double side = canvas.camera().tileSize();
            for (double offset : new double[] {-0.7, -0.35, 0.35, 0.7}) {
                click(canvas, wall.getCenterX() / scale + offset * side, wall.getCenterY() / scale + offset * side);
                int tiles = (int) Math.round(offset);
                assertThat(document.chosen()).isEqualTo(FAR_TILE.plus(tiles, tiles));
            }
        });
    }

    @Test
    void whatThePlayerSeesShowsNothingHiddenAndNoOverlay() {
        GuiActionRunner.execute(() -> {
            Theme.LIGHT.install();
            OpenDocuments documents = new OpenDocuments(new MapDocument(TestMaps.draw("S.C...")));
            Toolbox toolbox = new Toolbox();
            MapCanvas canvas = new MapCanvas(documents, toolbox, new ToolRunner(documents, toolbox, unused -> {}));
            canvas.setSize(400, 200);
            int[] bare = pixels(canvas);

            Feature guarded = new Feature.Chest(false, null, null, "toad");
            documents.front().edit("Guard", map -> map.edit(draft -> draft.place(new Pos(2, 0), guarded)));
            assertThat(pixels(canvas)).isNotEqualTo(bare);
            canvas.set(ViewSwitch.PLAYER_VIEW, true);
            assertThat(pixels(canvas)).isEqualTo(bare);
            canvas.set(ViewSwitch.PLAYER_VIEW, false);

            documents.add(new MapDocument(TestMaps.draw("S+C-.X")));
            canvas.addOverlay((g, camera) -> g.fill(camera.bounds(new Pos(5, 0))));
            assertThat(pixels(canvas)).isNotEqualTo(bare);
            canvas.set(ViewSwitch.PLAYER_VIEW, true);
            assertThat(pixels(canvas)).isEqualTo(bare);
        });
    }

    private static int[] pixels(MapCanvas canvas) {
        return picture(canvas, 1).getRGB(0, 0, canvas.getWidth(), canvas.getHeight(), null, 0, canvas.getWidth());
    }

    private static BufferedImage picture(MapCanvas canvas, double scale) {
        BufferedImage image = new BufferedImage(
                (int) (canvas.getWidth() * scale), (int) (canvas.getHeight() * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.scale(scale, scale);
        canvas.paintComponent(g);
        g.dispose();
        return image;
    }

    /** The pixels that a wall has covered, leaving out its faint shadow. */
    private static Rectangle clearChange(BufferedImage before, BufferedImage after) {
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < before.getHeight(); y++) {
            for (int x = 0; x < before.getWidth(); x++) {
                if (new Color(before.getRGB(x, y)).getRed() - new Color(after.getRGB(x, y)).getRed() > 70) {
                    changed.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return changed;
    }

    private static void click(MapCanvas canvas, double x, double y) {
        for (int id : new int[] {MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED}) {
            canvas.dispatchEvent(new MouseEvent(canvas, id, 0, 0, (int) x, (int) y, 1, false, MouseEvent.BUTTON1));
        }
    }

    private static final class ScaledScreen extends GraphicsConfiguration {
        private final GraphicsConfiguration real = GraphicsEnvironment.getLocalGraphicsEnvironment()
                .getDefaultScreenDevice()
                .getDefaultConfiguration();
        private final double scale;

        ScaledScreen(double scale) {
            this.scale = scale;
        }

        @Override
        public AffineTransform getDefaultTransform() {
            return AffineTransform.getScaleInstance(scale, scale);
        }

        @Override
        public AffineTransform getNormalizingTransform() {
            return getDefaultTransform();
        }

        @Override
        public GraphicsDevice getDevice() {
            return real.getDevice();
        }

        @Override
        public ColorModel getColorModel() {
            return real.getColorModel();
        }

        @Override
        public ColorModel getColorModel(int transparency) {
            return real.getColorModel(transparency);
        }

        @Override
        public Rectangle getBounds() {
            return real.getBounds();
        }
    }
}
