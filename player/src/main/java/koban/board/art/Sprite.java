package koban.board.art;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import koban.board.theme.Theme;

/** A square picture that is sharp at any size. */
public final class Sprite {
    private final Color color;

    Sprite(int rgb) {
        this.color = new Color(rgb);
    }

    /** Paints it with its top left corner at a point. */
    public void paint(Graphics2D g, double x, double y, double size) {
        g.setColor(color);
        g.fill(new Ellipse2D.Double(x + size * 0.15, y + size * 0.15, size * 0.7, size * 0.7));
    }

    public BufferedImage image(int pixels) {
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB);
        paint(image.createGraphics(), 0, 0, pixels);
        return image;
    }

    /** An icon that follows the size setting. */
    public Icon icon(int size) {
        return new Icon() {
            @Override
            public void paintIcon(Component control, Graphics g, int x, int y) {
                paint((Graphics2D) g, x, y, getIconWidth());
            }

            @Override
            public int getIconWidth() {
                return Theme.scale(size);
            }

            @Override
            public int getIconHeight() {
                return getIconWidth();
            }
        };
    }
}
