package koban.board.art;

import koban.map.Look;
import koban.map.Terrain;

/** All that decides how a terrain is drawn. Where two grounds meet, the greater lies on top. */
record GroundStyle(Look look, int hue) implements Comparable<GroundStyle> {
    static GroundStyle of(Terrain terrain) {
        Integer own = terrain.color();
        return new GroundStyle(terrain.look(), own == null ? usualHue(terrain.look()) : own);
    }

    /** Whether it has its look's own colour, and so may have details of other colours, such as flowers. */
    boolean isUsual() {
        return hue == usualHue(look);
    }

    /** How much redder than green it is. */
    int redness() {
        return red() - green();
    }

    /** How much bluer than green it is. */
    int blueness() {
        return (hue & 0xff) - green();
    }

    boolean isGrey() {
        return Math.abs(redness()) < 20 && Math.abs(blueness()) < 22;
    }

    /** What lies under the trees, peaks or stones, which take the hue itself. */
    int floor() {
        return switch (look) {
            case FOREST -> isUsual() ? 0x7fab55 : Hues.mix(hue, 0xc9c79a, 0.45);
            case HILLS -> isUsual() ? 0xc7b57a : Hues.lighter(hue, 0.18);
            case WALL -> Hues.darker(hue, 0.45);
            default -> hue;
        };
    }

    @Override
    public int compareTo(GroundStyle other) {
        return look != other.look ? Integer.compare(height(), other.height()) : Integer.compare(hue, other.hue);
    }

    private int red() {
        return hue >> 16;
    }

    private int green() {
        return (hue >> 8) & 0xff;
    }

    private int height() {
        return switch (look) {
            case WATER -> 0;
            case SWAMP -> 1;
            case SAND -> 2;
            case PATH -> 3;
            case GRASS -> 4;
            case HILLS -> 5;
            case FOREST -> 6;
            case WALL -> 7;
        };
    }

    private static int usualHue(Look look) {
        return switch (look) {
            case PATH -> 0xebcb98;
            case GRASS -> 0xb8d26e;
            case SAND -> 0xfdeaa8;
            case FOREST -> 0x4f9549;
            case SWAMP -> 0x93a070;
            case HILLS -> 0xb8925e;
            case WATER -> 0x62b9cf;
            case WALL -> 0xb0a69c;
        };
    }
}
