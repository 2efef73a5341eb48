package koban.format.tiled;

import java.util.Arrays;
import koban.format.UnreadableMapException;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.map.Limits;

/** The tile numbers of one layer or chunk as they are read. Tiled keeps a tile's flips in the top bits. */
final class Gids {
    static final int WITHOUT_FLIPS = 0x0fffffff;
    static final int MIRRORED = 1 << 31;
    static final int UPSIDE_DOWN = 1 << 30;
    static final int TRANSPOSED = 1 << 29;

    private static final long LARGEST = 0xffffffffL;

    private final Element owner;
    private int[] gids = new int[256];
    private int count;

    Gids(Element owner) {
        this.owner = owner;
    }

    void add(String text, int from, int to) throws UnreadableMapException {
        long gid = Numbers.whole(text, from, to);
        if (gid < 0 || gid > LARGEST) {
            throw owner.fault(
                    Words.quoted(text.substring(from, to)) + " is no tile's number; save the map again in Tiled");
        }
        if (count == gids.length) {
            if (count >= Limits.SIDE.max() * Limits.SIDE.max()) {
                throw owner.fault("this layer has more tiles than fit the limit of 2048 tiles a side");
            }
            gids = Arrays.copyOf(gids, count * 2);
        }
        gids[count++] = (int) gid;
    }

    int[] toArray() {
        return count == gids.length ? gids : Arrays.copyOf(gids, count);
    }
}
