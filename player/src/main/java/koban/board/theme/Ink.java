package koban.board.theme;

import java.awt.Color;
import javax.swing.UIManager;

/** The theme's named colours. */
public enum Ink {
    /** Behind panels. */
    PAPER("paper"),
    /** Behind cards, fields and lists. */
    CARD("card"),
    /** Around the board. */
    DESK("desk"),
    TEXT("text"),
    MUTED("muted"),
    LINE("line"),
    ACCENT("accent"),
    ON_ACCENT("onAccent"),
    // These four are dark or light enough for text.
    GOLD("gold"),
    GOOD("good"),
    WARNING("warning"),
    BAD("bad"),
    // These three are for bars.
    ENERGY("energy"),
    HP("hp"),
    CHAKRA("chakra");

    private final String key;

    Ink(String name) {
        this.key = "Koban." + name;
    }

    /** The colour in today's theme. Ask while painting, so that a change of theme shows. */
    public Color color() {
        Color color = UIManager.getColor(key);
        return color == null ? Color.GRAY : new Color(color.getRGB());
    }

    public Color withAlpha(double alpha) {
        return new Color((color().getRGB() & 0xffffff) | ((int) Math.round(alpha * 255) << 24), true);
    }

    /** The colour in a FlatLaf style, which follows the theme: {@code "foreground: " + BAD.style()}. */
    public String style() {
        return "$" + key;
    }
}
