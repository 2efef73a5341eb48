package koban.stream.stage;

import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import koban.live.Villager;
import org.jspecify.annotations.Nullable;

/** Paints the villagers, from the back to the front. */
final class Crowd {
    static final double TILES_TALL = 1.3;

    /** Beyond so many, those that others would hide are not drawn, so a frame's cost is bounded by its size. */
    private static final int MOST_DRAWN_WHOLE = 400;

    private Crowd() {}

    /** The named are always drawn, so that no name points at nothing. */
    static void paint(Graphics2D g, Backdrop backdrop, List<Figure> all, List<Figure> named, double seconds) {
        double size = backdrop.figure(TILES_TALL);
        List<Figure> drawn = new ArrayList<>(all.size() <= MOST_DRAWN_WHOLE ? all : oneToACell(all, backdrop, size));
        if (all.size() > MOST_DRAWN_WHOLE) {
            drawn.addAll(named);
        }
        drawn.sort(Comparator.comparingDouble(Figure::y));
        for (Figure figure : drawn) {
            Villager villager = figure.villager();
            double hop =
                    villager.isWalking() ? Math.abs(Math.sin(seconds * 9 + Figure.look(villager.viewer()) % 7)) : 0;
            Figure.spriteOf(villager.viewer())
                    .paint(g, figure.x() - size / 2, figure.y() - size * (0.9 + hop * 0.07), size);
        }
    }

    private static List<Figure> oneToACell(List<Figure> all, Backdrop backdrop, double size) {
        double cell = Math.max(size * 0.7, 20 * backdrop.unit);
        int columns = (int) (backdrop.width() / cell) + 1;
        @Nullable Figure[] cells = new Figure[columns * ((int) (backdrop.height() / cell) + 1)];
        for (Figure figure : all) {
            int index = ((int) (figure.y() / cell)) * columns + (int) (figure.x() / cell);
            if (index >= 0 && index < cells.length && cells[index] == null) {
                cells[index] = figure;
            }
        }
        return Arrays.stream(cells).filter(Objects::nonNull).toList();
    }
}
