package koban.player.effects;

/** How much things move. The constants' names are stored. */
public enum Motion {
    FULL(1),
    QUICK(0.5),
    NONE(0);

    private final double length;

    Motion(double length) {
        this.length = length;
    }

    int shortened(int millis) {
        return (int) (millis * length);
    }
}
