package koban.stream.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.UIManager;
import koban.live.text.ChatText;

/** A font and a colour. Each text is set on its own, so that a right-to-left name never reorders its neighbours. */
record TextStyle(Font font, Color color) {
    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);

    static TextStyle bold(double size, Color color) {
        return new TextStyle(UIManager.getFont("Label.font").deriveFont(Font.BOLD, (float) size), color);
    }

    static TextStyle plain(double size, Color color) {
        return new TextStyle(UIManager.getFont("Label.font").deriveFont(Font.PLAIN, (float) size), color);
    }

    static Graphics2D smooth(BufferedImage image) {
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        return g;
    }

    double width(String text) {
        return font.getStringBounds(text, EXACT).getWidth();
    }

    /** The text, ended with an ellipsis where it would be wider than the room. */
    String cut(String text, double room) {
        String cut = text;
        for (int length = Math.min(text.length(), (int) room); length > 1 && width(cut) > room; length--) {
            cut = ChatText.plain(text, length);
        }
        return cut;
    }

    /** This type, or a smaller one down to a least size, so that the text is no wider than the room. */
    TextStyle fitting(String text, double room, int leastSize) {
        double size = Math.floor(font.getSize2D() * Math.min(1, room / width(text)));
        return new TextStyle(font.deriveFont((float) Math.max(leastSize, size)), color);
    }

    void left(Graphics2D g, String text, double x, double baseline) {
        g.setFont(font);
        g.setColor(color);
        g.drawString(text, (float) x, (float) baseline);
    }

    void right(Graphics2D g, String text, double x, double baseline) {
        left(g, text, x - width(text), baseline);
    }

    /** Centred on a point both ways. */
    void centred(Graphics2D g, String text, double x, double y) {
        left(g, text, x - width(text) / 2, y + font.getSize2D() * 0.36);
    }

    List<TextLayout> wrap(String text, double room) {
        AttributedString styled = new AttributedString(
                text,
                Map.of(
                        TextAttribute.FONT, font,
                        TextAttribute.FOREGROUND, color,
                        TextAttribute.RUN_DIRECTION, TextAttribute.RUN_DIRECTION_LTR));
        LineBreakMeasurer measurer = new LineBreakMeasurer(styled.getIterator(), EXACT);
        List<TextLayout> lines = new ArrayList<>();
        while (measurer.getPosition() < text.length()) {
            lines.add(measurer.nextLayout((float) room));
        }
        return lines;
    }

    /** The text in an outline that sets it off from any ground, as a picture that is quick to draw in every frame. */
    BufferedImage haloed(String text, Color halo) {
        float rim = font.getSize2D() / 6;
        int width = (int) Math.ceil(width(text) + 2 * rim) + 1;
        int height = (int) Math.ceil(font.getSize2D() + 2 * rim);
        float baseline = Math.round(rim + font.getSize2D() * 0.78);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = smooth(image);
        g.setColor(halo);
        g.setStroke(new BasicStroke(2 * rim, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(new TextLayout(text, font, EXACT).getOutline(AffineTransform.getTranslateInstance(rim, baseline)));
        left(g, text, rim, baseline);
        g.dispose();
        return image;
    }

    /** The text on a small plate, likewise. */
    BufferedImage plate(String text, Color fill, Color rim) {
        double size = font.getSize2D();
        String shown = cut(text, size * 14);
        int width = (int) Math.ceil(width(shown) + size * 0.75) + 1;
        int height = (int) Math.ceil(size * 1.36) + 1;
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = smooth(image);
        RoundRectangle2D plate = new RoundRectangle2D.Double(0.5, 0.5, width - 1, height - 1, size * 0.7, size * 0.7);
        g.setColor(fill);
        g.fill(plate);
        g.setColor(rim);
        g.setStroke(new BasicStroke((float) Math.max(1, size / 12)));
        g.draw(plate);
        left(g, shown, (width - width(shown)) / 2, Math.rint(height / 2.0 + size * 0.34));
        g.dispose();
        return image;
    }
}
