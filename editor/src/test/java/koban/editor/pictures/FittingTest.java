package koban.editor.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Backdrop;
import koban.map.Extent;
import koban.map.Feature;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FittingTest {
    private static final TileMap PLAIN = TileMap.blank(10, 10, Settings.named(""), Palette.DEFAULT);

    @Test
    void anUnpaintedMapTakesTheShapeOfItsBackdropAndLosesNoFeature() {
        Dimension wide = new Dimension(1000, 500);
        TileMap withTreasure = PLAIN.edit(draft -> draft.place(new Pos(9, 9), new Feature.Treasure()));

        assertThat(new GridFit(PLAIN, wide, null).applyTo(PLAIN, "a.png"))
                .isEqualTo(TileMap.blank(10, 5, Settings.named(""), Palette.DEFAULT)
                        .with(Settings.BACKDROP, new Backdrop("a.png")));
        assertThat(new GridFit(withTreasure, wide, null)
                        .applyTo(withTreasure, "a.png")
                        .area())
                .isEqualTo(new Area(0, 0, 20, 10));
    }

    @Test
    void aScansMarginsLieOffTheMapAndFittingAgainChangesNothing() {
        Dimension scan = new Dimension(440, 450);
        GridFit fit = new GridFit(PLAIN, scan, null);
        fit.frame.setRect(10, 30, 400, 400);

        TileMap fitted = fit.applyTo(PLAIN, "a.png");

        Backdrop backdrop = fitted.settings().backdrop();
        assertThat(backdrop).isEqualTo(new Backdrop("a.png", new Extent(-0.25, -0.75), new Extent(11, 11.25)));
        assertThat(new GridFit(fitted, scan, backdrop).applyTo(fitted, "a.png")).isEqualTo(fitted);
    }

    @Test
    void aSheetIsCutByItsMarginAndSpacing(@TempDir Path folder) throws IOException {
        BufferedImage sheet = new BufferedImage(29, 20, BufferedImage.TYPE_INT_RGB);
        sheet.createGraphics().fillRect(20, 11, 8, 8);
        SheetCut cut = new SheetCut("town", sheet);
        cut.width = 8;
        cut.height = 8;
        cut.margin = 2;
        cut.spacing = 1;
        cut.pick(cut.tileAt(new Point(27, 11)));

        assertThat(cut.tiles()).isEqualTo(new Area(0, 0, 3, 2));
        assertThat(cut.store(folder)).extracting(Terrain::image).containsExactly(List.of("art/town-6.png"));
        assertThat(ImageIO.read(folder.resolve("art/town-6.png").toFile()).getRGB(0, 0, 8, 8, null, 0, 8))
                .containsOnly(0xffffffff);
    }
}
