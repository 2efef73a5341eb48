package koban.board.art;

import static koban.board.art.Hues.INK;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.io.InputStream;

/** Words and numbers on the board. */
public final class Lettering {
    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
    private static final Font ANY_SCRIPT = new Font(Font.SANS_SERIF, Font.BOLD, 1);
    private static final Font BOLD = load();
    private static final double MIDDLE_TO_BASELINE = 0.365;

    private Lettering() {}

    /** A text on a coloured tag, centred on a point, in whichever of ink and white reads better. */
    public static void tag(Graphics2D graphics, String text, double x, double y, double size, Color color) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        double width = width(text, size);
        plate(new InkPen(g, 1), x, y, width + size * 0.3, size * 1.15, color.getRGB());
        g.setColor(Hues.color(readableOn(color.getRGB())));
        g.setFont(fontFor(text, size));
        g.drawString(text, (float) (x - width / 2), (float) (y + size * MIDDLE_TO_BASELINE));
        g.dispose();
    }

    static void tag(InkPen pen, String text, double x, double y, double size, int hue) {
        plate(pen, x, y, width(text, size), size, hue);
        pen.fill(readableOn(hue), outline(text, x, y, size));
    }

    static double width(String text, double size) {
        return fontFor(text, size).getStringBounds(text, EXACT).getWidth();
    }

    /** The letters' shapes, centred on a point. */
    static Shape outline(String text, double x, double y, double size) {
        return fontFor(text, size)
                .createGlyphVector(EXACT, text)
                .getOutline((float) (x - width(text, size) / 2), (float) (y + size * MIDDLE_TO_BASELINE));
    }

    private static void plate(InkPen pen, double x, double y, double textWidth, double size, int hue) {
        double height = size * 1.12;
        double width = Math.max(height, textWidth + size * 0.42);
        Shape plate = new RoundRectangle2D.Double(x - width / 2, y - height / 2, width, height, size * 0.8, size * 0.8);
        pen.stroke(INK, size * 0.15, plate);
        pen.fill(hue, plate);
    }

    private static int readableOn(int hue) {
        return Hues.isLight(hue) ? INK : 0xffffff;
    }

    private static Font fontFor(String text, double size) {
        return (BOLD.canDisplayUpTo(text) < 0 ? BOLD : ANY_SCRIPT).deriveFont((float) size);
    }

    private static Font load() {
        try (InputStream file = FlatInterFont.class.getResourceAsStream(FlatInterFont.STYLE_BOLD)) {
            return Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException | FontFormatException e) {
            // Loading a font takes a temporary file, which a full disk refuses.
            return ANY_SCRIPT;
        }
    }
}
