package koban.player.saves;

/** A way to play. A map keeps an unfinished game for each, so that a race never replaces a game that counts. */
public enum PlayMode {
    SOLO,
    PRACTICE,
    RACE;

    public static PlayMode of(int racers, boolean practice) {
        if (racers > 1) {
            return RACE;
        }
        return practice ? PRACTICE : SOLO;
    }
}
