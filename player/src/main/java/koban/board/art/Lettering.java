package koban.board.art;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.io.InputStream;

/** Words and numbers on the board. */
public final class Lettering {
    private static final Font BOLD = load();

    private Lettering() {}

    /** A text on a coloured tag, centred on a point, in whichever of ink and white reads better. */
    public static void tag(Graphics2D graphics, String text, double x, double y, double size, Color color) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        Font font = BOLD.canDisplayUpTo(text) < 0 ? BOLD : new Font(Font.SANS_SERIF, Font.BOLD, 1);
        g.setFont(font.deriveFont((float) size));
        double width = g.getFontMetrics().stringWidth(text);
        double height = size * 1.45;
        double across = Math.max(height, width + size * 0.8);
        Shape tag = new RoundRectangle2D.Double(x - across / 2, y - height / 2, across, height, height, height);
        g.setColor(color);
        g.fill(tag);
        g.setColor(Color.DARK_GRAY);
        g.setStroke(new BasicStroke(1.2f));
        g.draw(tag);
        g.setColor(color.getRed() * 3 + color.getGreen() * 6 + color.getBlue() > 1500 ? Color.BLACK : Color.WHITE);
        g.drawString(text, (float) (x - width / 2), (float) (y + size * 0.36));
        g.dispose();
    }

    private static Font load() {
        try (InputStream file = FlatInterFont.class.getResourceAsStream(FlatInterFont.STYLE_BOLD)) {
            return Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException | FontFormatException e) {
            // Loading a font takes a temporary file, which a full disk refuses.
            return new Font(Font.SANS_SERIF, Font.BOLD, 1);
        }
    }
}
