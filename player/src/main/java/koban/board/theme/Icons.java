package koban.board.theme;

import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.IOException;
import java.io.InputStream;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignAIkonHandler;

/** Material Design icons that follow the theme, the size setting and their control's state. */
public final class Icons {
    private static final int USUAL_SIZE = 18;
    private static final float BASELINE = 0.875f;

    // Ikonli's own FontIcon would load this one font 26 times, once for each letter of its catalogue.
    private static final Font GLYPHS = load();

    private Icons() {}

    /** An icon in the colour of its control's text. */
    public static Icon of(Ikon glyph) {
        return of(glyph, USUAL_SIZE);
    }

    public static Icon of(Ikon glyph, int size) {
        return new Glyph(glyph, size, null);
    }

    public static Icon of(Ikon glyph, int size, Ink ink) {
        return new Glyph(glyph, size, ink);
    }

    private static Font load() {
        try (InputStream file = new MaterialDesignAIkonHandler().getFontResourceAsStream()) {
            return Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException | FontFormatException e) {
            // Loading a font takes a temporary file, which a full disk refuses. Controls still have their tooltips.
            return new Font(Font.DIALOG, Font.PLAIN, 1);
        }
    }

    private record Glyph(Ikon glyph, int size, @Nullable Ink ink) implements Icon {
        @Override
        public void paintIcon(@Nullable Component control, Graphics graphics, int x, int y) {
            Graphics2D g = (Graphics2D) graphics.create();
            g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            g.setFont(GLYPHS.deriveFont((float) getIconWidth()));
            g.setColor(colorIn(control));
            g.drawString(Character.toString(glyph.getCode()), x, y + Math.round(getIconHeight() * BASELINE));
            g.dispose();
        }

        private Color colorIn(@Nullable Component control) {
            if (control != null && !control.isEnabled()) {
                return Ink.TEXT.withAlpha(0.35);
            }
            if (ink != null) {
                return ink.color();
            }
            return control == null ? Ink.TEXT.color() : control.getForeground();
        }

        @Override
        public int getIconWidth() {
            return Theme.scale(size);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }
}
