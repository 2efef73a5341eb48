package koban.board.art;

import java.awt.Color;

/** Who a player can be. The constants' names are stable, so they may be stored. */
public enum AvatarLook {
    NINJA("Ninja", 0x3f5b94),
    FOX("Fox", 0xe07b2e),
    SAMURAI("Samurai", 0xb8362e),
    CAT("Lucky cat", 0x8a56a8),
    MONK("Monk", 0xb88a1c),
    KAPPA("Kappa", 0x2f8a62),
    PANDA("Panda", 0x4a4650),
    TANUKI("Tanuki", 0x8a5a36);

    private final String title;
    private final int rgb;

    AvatarLook(String title, int rgb) {
        this.title = title;
        this.rgb = rgb;
    }

    public String title() {
        return title;
    }

    /** For this avatar's trail and name tag. */
    public Color color() {
        return new Color(rgb);
    }

    public Sprite sprite() {
        return new Sprite(Picture.of("avatars", this));
    }
}
