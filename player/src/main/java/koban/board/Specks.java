package koban.board;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import koban.board.art.Hues;
import koban.board.art.PixelBuffer;
import koban.board.art.Tiles;
import koban.board.pictures.OwnPicture;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** A terrain in a few pixels. */
final class Specks {
    private Specks() {}

    static int[] plain(int hue, int side) {
        int[] pixels = new int[side * side];
        Arrays.fill(pixels, hue);
        return pixels;
    }

    static int[] of(Terrain terrain, @Nullable OwnPicture picture, int side) {
        if (picture != null) {
            PixelBuffer speck = new PixelBuffer(
                    new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB), new Rectangle(side, side));
            speck.fill(0, 0, side, side, Tiles.hue(terrain));
            speck.press(Tiles.own(picture), 0, 0, side);
            return speck.pixels();
        }
        // Four rows of four: o is lighter and x is darker.
        String pattern = switch (terrain.look()) {
            case PATH -> "................";
            case GRASS -> "......o.........";
            case SAND -> ".........o......";
            case FOREST -> ".o..oo.x..xx.x..";
            case SWAMP -> ".....xx........o";
            case HILLS -> ".....ox.o..x....";
            case WATER -> ".....oo.........";
            case WALL -> ".oo....x...xxxxx";
        };
        int hue = Tiles.hue(terrain);
        int[] pixels = plain(hue, side);
        for (int i = 0; i < pixels.length; i++) {
            char tone = pattern.charAt(i / side * 4 / side * 4 + i % side * 4 / side);
            if (tone != '.') {
                pixels[i] = tone == 'o' ? Hues.lighter(hue, 0.2) : Hues.darker(hue, 0.2);
            }
        }
        return pixels;
    }
}
