package koban.stream.picture;

import java.awt.Color;

/** Colours of what lies on the board, which is the same in every theme. */
final class BoardColors {
    static final Color INK = new Color(0x35261b);
    static final Color PARCHMENT = new Color(0xfdf3d5);
    static final Color GOLD = new Color(0xffd25a);
    static final Color NIGHT = new Color(0x2a2018);

    private BoardColors() {}

    static Color faded(Color color, double opacity) {
        int alpha = (int) Math.round(255 * Math.max(0, Math.min(1, opacity)));
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), alpha);
    }
}
