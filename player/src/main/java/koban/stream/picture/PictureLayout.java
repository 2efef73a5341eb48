package koban.stream.picture;

import java.awt.Rectangle;
import java.util.Locale;

/** How the picture is divided and how large it writes. The constants' names are stored. */
public enum PictureLayout {
    FULL("Full", "Everything, for a hunt that fills the stream."),
    LARGE("Large text", "Fewer words and names, which read on a phone."),
    OVERLAY("Overlay", "A small card on magenta, to lay over another game with a colour key.");

    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    private final String label;
    private final String help;

    /**
     * Lengths are in the pixels of a 720p stream.
     *
     * @param ruler the breadth of the grid's letters and numbers
     * @param landmark the type of a landmark's label
     * @param name the type of a villager's name
     * @param figure the least that a tile counts for in sizing what stands on it
     * @param text the usual type of the panel
     * @param named the most villagers that are named
     * @param spotlit the most that have a spotlight at once
     * @param everyLandmark whether there is room to label those that no clue names
     */
    record Sizes(
            int ruler,
            double landmark,
            double name,
            double figure,
            double text,
            int named,
            int spotlit,
            boolean everyLandmark) {}

    /** The parts of a picture, in device pixels. None lies over another. */
    record Parts(Rectangle board, Rectangle band, Rectangle panel) {
        Rectangle all() {
            return board.union(band).union(panel);
        }
    }

    PictureLayout(String label, String help) {
        this.label = label;
        this.help = help;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    Sizes sizes() {
        return switch (this) {
            case FULL -> new Sizes(26, 12.5, 12, 13, 17.5, 120, 6, true);
            case LARGE -> new Sizes(38, 26, 26, 28, 32, 10, 3, false);
            case OVERLAY -> new Sizes(18, 10, 11, 12, 16, 12, 3, false);
        };
    }

    /** Device pixels to one pixel of a 720p stream. */
    static double unit(int width, int height) {
        return Math.min(width / (double) WIDTH, height / (double) HEIGHT);
    }

    Parts divide(int width, int height) {
        double unit = unit(width, height);
        return switch (this) {
            case FULL -> {
                int x = width - even(404 * unit);
                int y = height - even(56 * unit);
                yield new Parts(
                        new Rectangle(x, y),
                        new Rectangle(0, y, x, height - y),
                        new Rectangle(x, 0, width - x, height));
            }
            case LARGE -> {
                int x = width - even(472 * unit);
                int y = height - even(90 * unit);
                yield new Parts(
                        new Rectangle(x, y), new Rectangle(0, y, width, height - y), new Rectangle(x, 0, width - x, y));
            }
            case OVERLAY -> {
                int margin = even(16 * unit);
                int across = even(424 * unit);
                int x = even(width - margin - across);
                Rectangle board = new Rectangle(x, margin, across, even(324 * unit));
                Rectangle panel = new Rectangle(x, board.y + board.height, across, even(196 * unit));
                yield new Parts(board, new Rectangle(x, panel.y + panel.height, across, even(38 * unit)), panel);
            }
        };
    }

    /** Video keeps one colour for two pixels by two, so an edge at an odd pixel would mix with the key. */
    private static int even(double pixels) {
        return Math.max(2, 2 * (int) (pixels / 2));
    }

    /** As the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
