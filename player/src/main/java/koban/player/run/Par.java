package koban.player.run;

import koban.map.TileMap;

/** The scores that earn a map's second and third star. Any win earns the first. */
public record Par(long two, long three) {
    private static final Par USUAL = new Par(Score.FOR_TREASURE + 100, Score.FOR_TREASURE + 300);

    public static Par of(TileMap map) {
        return USUAL;
    }

    public int stars(long score) {
        if (score >= three) {
            return 3;
        }
        return score >= two ? 2 : 1;
    }
}
