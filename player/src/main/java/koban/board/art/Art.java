package koban.board.art;

import java.awt.Color;
import java.awt.Image;
import java.util.List;
import koban.map.Feature;
import koban.map.Terrain;

/** The catalogue of sprites. */
public final class Art {
    public static final Sprite START = new Sprite(0xb5432a);
    public static final Sprite CHEST = new Sprite(0x8a5a36);
    public static final Sprite OPEN_CHEST = new Sprite(0x6a4a36);
    public static final Sprite TREASURE = new Sprite(0xf0c040);
    public static final Sprite CROSS = new Sprite(0xb5432a);
    public static final Sprite RYO = new Sprite(0xf0c040);
    public static final Sprite ENERGY = new Sprite(0xeaa820);
    public static final Sprite HP = new Sprite(0xd24b42);
    public static final Sprite CHAKRA = new Sprite(0x3f88c5);
    public static final Sprite STAR = new Sprite(0xf0c040);
    public static final Sprite NO_STAR = new Sprite(0x999999);
    public static final Sprite MAP_PIECE = new Sprite(0xe8d8a8);
    public static final Sprite TRAP = new Sprite(0x999999);
    public static final Sprite SKULL = new Sprite(0xeeeeee);
    public static final Sprite SWORD = new Sprite(0x999999);
    public static final Sprite SHIELD = new Sprite(0x999999);
    public static final Sprite DIE = new Sprite(0xeeeeee);
    public static final Sprite HOURGLASS = new Sprite(0xe8d8a8);
    public static final Sprite COMPASS = new Sprite(0xe8d8a8);
    public static final Sprite FLAG = new Sprite(0xb5432a);

    private Art() {}

    public static Sprite feature(Feature feature) {
        return feature instanceof Feature.Chest
                ? CHEST
                : new Sprite(feature.type().hashCode());
    }

    /** A swatch. */
    public static Sprite terrain(Terrain terrain) {
        return new Sprite(colorOf(terrain).getRGB());
    }

    /** The one colour that stands for a terrain. */
    public static Color colorOf(Terrain terrain) {
        int[] usual = {0xe6cf9c, 0xa5c468, 0xf2dc96, 0x5f9450, 0x7c8a58, 0xb99a68, 0x62aec4, 0x847a72};
        return new Color(terrain.color() == null ? usual[terrain.look().ordinal()] : terrain.color());
    }

    /** One of many villagers; the same number always gives the same one. */
    public static Sprite villager(int number) {
        return new Sprite(number * 7919);
    }

    public static List<Image> editorIcons() {
        return List.of(COMPASS.image(64));
    }

    public static List<Image> playerIcons() {
        return List.of(RYO.image(64));
    }
}
