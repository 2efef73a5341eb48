package koban.board.theme;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.swing.FontIcon;

/** Icons for toolbars, menus and labels that follow the theme, the size setting and their control's state. */
public final class Icons {
    private static final int USUAL_SIZE = 18;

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

    private static final class Glyph implements Icon {
        private final Ikon glyph;
        private final int size;
        private final @Nullable Ink ink;
        private @Nullable FontIcon drawn;

        Glyph(Ikon glyph, int size, @Nullable Ink ink) {
            this.glyph = glyph;
            this.size = size;
            this.ink = ink;
        }

        @Override
        public void paintIcon(@Nullable Component control, Graphics g, int x, int y) {
            Color color = colorIn(control);
            if (drawn == null || drawn.getIconSize() != getIconWidth() || !color.equals(drawn.getIconColor())) {
                drawn = FontIcon.of(glyph, getIconWidth(), color);
            }
            drawn.paintIcon(control, g, x, y);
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
