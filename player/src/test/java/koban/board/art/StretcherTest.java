package koban.board.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StretcherTest {
    private static final Rectangle VIEW = new Rectangle(60, 50);
    private static final int UNDER = 0x4080c0;

    @ParameterizedTest
    @CsvSource({"false, 13, 9", "false, 23, 17", "false, 200, 31", "true, 13, 9", "true, 47, 150"})
    void itAgreesWithJava2DWhateverTheClip(boolean alpha, int width, int height) {
        Random random = new Random(1);
        BufferedImage source =
                new BufferedImage(23, 17, alpha ? BufferedImage.TYPE_INT_ARGB_PRE : BufferedImage.TYPE_INT_RGB);
        source.setRGB(0, 0, 23, 17, random.ints(23 * 17).toArray(), 0, 23);
        Rectangle box = new Rectangle(-3, 4, width, height);
        Stretcher stretcher = new Stretcher(source, source.getRaster().getBounds(), true);

        PixelBuffer whole = blank();
        stretcher.lay(whole, box);
        PixelBuffer inParts = blank();
        for (int i = 0; i < 12 * 10; i++) {
            stretcher.lay(new PixelBuffer(inParts.image(), new Rectangle(i % 12 * 5, i / 12 * 5, 5, 5)), box);
        }
        PixelBuffer expected = blank();
        Graphics2D g = expected.image().createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(source, box.x, box.y, width, height, null);

        assertThat(inParts.pixels()).isEqualTo(whole.pixels());
        for (int i = 0; i < whole.pixels().length; i++) {
            for (int shift = 0; shift < 24; shift += 8) {
                assertThat(whole.pixels()[i] >> shift & 0xff)
                        .isCloseTo(expected.pixels()[i] >> shift & 0xff, within(3));
            }
        }
    }

    private static PixelBuffer blank() {
        PixelBuffer canvas =
                new PixelBuffer(new BufferedImage(VIEW.width, VIEW.height, BufferedImage.TYPE_INT_RGB), VIEW);
        canvas.fill(0, 0, VIEW.width, VIEW.height, UNDER);
        return canvas;
    }
}
