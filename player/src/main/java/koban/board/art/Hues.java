package koban.board.art;

import java.awt.Color;

/** The art's palette, and ways to mix it. A colour is {@code 0xrrggbb}, with an alpha on top where it is translucent. */
public final class Hues {
    public static final int INK = 0x38271d;
    public static final int CREAM = 0xfff6df;
    public static final int PARCHMENT = 0xead6a6;
    public static final int GOLD = 0xf7c53f;
    public static final int RED = 0xd5482f;
    static final int PINK = 0xf3a6a8;
    static final int WOOD = 0xb0713c;
    static final int BARK = 0x75492b;
    static final int LEAF = 0x6aa84a;

    private Hues() {}

    /** A colour that lies a share of the way from one to another. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int a = (from >> shift) & 0xff;
            int b = (to >> shift) & 0xff;
            mixed |= (int) Math.round(a + (b - a) * share) << shift;
        }
        return mixed;
    }

    public static int lighter(int rgb, double share) {
        return mix(rgb, 0xfffbe8, share);
    }

    /** Shadows lean toward violet, which keeps them from turning muddy. */
    public static int darker(int rgb, double share) {
        return mix(rgb, 0x2b1a2a, share);
    }

    /** For marks on a colour: darker where it is light, and lighter where it is dark. */
    static int mark(int rgb, double share) {
        return isLight(lighter(rgb, 0.3)) ? darker(rgb, share) : lighter(rgb, share);
    }

    public static int veil(int rgb, double alpha) {
        return rgb | ((int) Math.round(alpha * 255) << 24);
    }

    static boolean isLight(int rgb) {
        return ((rgb >> 16) & 0xff) * 3 + ((rgb >> 8) & 0xff) * 6 + (rgb & 0xff) > 1500;
    }

    static Color color(int hue) {
        return new Color(hue, hue >>> 24 != 0);
    }
}
