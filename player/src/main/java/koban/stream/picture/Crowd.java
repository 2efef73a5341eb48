package koban.stream.picture;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DirectColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import koban.board.art.Art;
import koban.live.Villager;
import org.jspecify.annotations.Nullable;

/** Paints the villagers, from the back to the front. */
final class Crowd {
    static final double TILES_TALL = 1.3;

    /** Beyond so many, those that others would hide are not drawn, so a frame's cost is bounded by its size. */
    static final int MOST_DRAWN_WHOLE = 600;

    /** The extras of a throng share so many looks. */
    private static final int LOOKS = 48;

    private static final ColorModel ONE_BIT_ALPHA = new DirectColorModel(25, 0xff0000, 0xff00, 0xff, 0x1000000);
    private static final double FEET = 0.9;

    private final StillBoard backdrop;
    private final int size;
    private final @Nullable BufferedImage[] cutOuts = new BufferedImage[LOOKS];

    Crowd(StillBoard backdrop) {
        this.backdrop = backdrop;
        this.size = (int) Math.ceil(backdrop.figure(TILES_TALL));
    }

    /** All of a crowd, or of a throng one villager to each small square of the board; from the back to the front. */
    List<PlacedVillager> inSight(List<PlacedVillager> all) {
        if (all.size() <= MOST_DRAWN_WHOLE) {
            return all.stream()
                    .sorted(Comparator.comparingDouble(PlacedVillager::y))
                    .toList();
        }
        int cell = (int) Math.ceil(Math.max(size * 0.7, 22 * backdrop.unit));
        int columns = backdrop.width() / cell + 1;
        @Nullable PlacedVillager[] cells = new PlacedVillager[columns * (backdrop.height() / cell + 1)];
        for (PlacedVillager figure : all) {
            int index = ((int) figure.y()) / cell * columns + ((int) figure.x()) / cell;
            if (index >= 0 && index < cells.length && cells[index] == null) {
                cells[index] = figure;
            }
        }
        return Arrays.stream(cells).filter(Objects::nonNull).toList();
    }

    void paint(Graphics2D g, List<PlacedVillager> figures, double seconds) {
        figures.forEach(figure -> paint(g, figure, seconds));
    }

    void paintExtras(Graphics2D g, List<PlacedVillager> figures) {
        for (PlacedVillager figure : figures) {
            BufferedImage image = cutOut(figure.look() % LOOKS);
            g.drawImage(image, ((int) figure.x()) - size / 2, (int) (figure.y() - size * FEET), null);
        }
    }

    private void paint(Graphics2D g, PlacedVillager figure, double seconds) {
        Villager villager = figure.villager();
        double beat = seconds * 9 + figure.look() % 97;
        // Those who wait give a hop now and then.
        double hop = villager.isWalking() || beat % (12 * Math.PI) < Math.PI ? Math.abs(Math.sin(beat)) : 0;
        PlacedVillager.spriteOf(villager.viewer())
                .paint(g, figure.x() - size / 2.0, figure.y() - size * (FEET + hop * 0.07), size);
    }

    /** A picture with hard edges, which is copied several times faster than one that must be blended. */
    private BufferedImage cutOut(int look) {
        BufferedImage image = cutOuts[look];
        if (image == null) {
            BufferedImage soft = Art.villager(look).image(size);
            image = new BufferedImage(
                    ONE_BIT_ALPHA, ONE_BIT_ALPHA.createCompatibleWritableRaster(size, size), false, null);
            for (int y = 0; y < size; y++) {
                for (int x = 0; x < size; x++) {
                    image.setRGB(x, y, soft.getRGB(x, y));
                }
            }
            cutOuts[look] = image;
        }
        return image;
    }
}
