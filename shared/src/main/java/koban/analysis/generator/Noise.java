package koban.analysis.generator;

import koban.geometry.Pos;
import koban.rules.dice.Dice;

/** Smooth random values from 0 to 1, whose hills are some {@code size} tiles wide. */
record Noise(long seed, double size) {
    double at(Pos tile) {
        // The lattice is turned against the grid, or every wood would have straight sides.
        return at(0.8 * tile.x() + 0.6 * tile.y(), 0.8 * tile.y() - 0.6 * tile.x());
    }

    double along(double distance) {
        return at(distance, 0);
    }

    private double at(double x, double y) {
        int left = (int) Math.floor(x / size);
        int top = (int) Math.floor(y / size);
        double across = x / size - left;
        return blend(
                blend(corner(left, top), corner(left + 1, top), across),
                blend(corner(left, top + 1), corner(left + 1, top + 1), across),
                y / size - top);
    }

    private double corner(int x, int y) {
        return Dice.stream(seed, x, y).fraction();
    }

    private static double blend(double from, double to, double part) {
        return from + (to - from) * part * part * (3 - 2 * part);
    }
}
