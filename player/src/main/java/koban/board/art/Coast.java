package koban.board.art;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;

/**
 * The hand-drawn edge of whatever covers some of the four tiles around a corner. The box is centred on that corner, and
 * an edge always leaves it at the middle of a side, so boxes join whichever variants meet.
 */
final class Coast {
    static final int VARIANTS = 3;

    /** A set of corners has one bit for each, clockwise from the top left. */
    static final int ALL = 15;

    private static final int STEPS = 16;
    private static final double OUTSIDE = 40;
    private static final double[][] WAVES = {{2.6, -1.6}, {-2.4, 1.8}, {1.2, 2.4}};

    private Coast() {}

    static Shape of(int corners, int variant) {
        Path2D shape = new Path2D.Double();
        for (int turn = 0; turn < 4; turn++) {
            int seen = ((corners | (corners << 4)) >> turn) & ALL;
            Path2D part = switch (seen) {
                case 0b0001, 0b0101 -> bend(variant, true);
                case 0b0011 -> straight(variant);
                case 0b1110 -> bend(variant, false);
                default -> new Path2D.Double();
            };
            shape.append(part.createTransformedShape(AffineTransform.getQuadrantRotateInstance(turn, 50, 50)), false);
        }
        return shape;
    }

    static Shape lowered(Shape shape, double by) {
        return AffineTransform.getTranslateInstance(0, by).createTransformedShape(shape);
    }

    /** The top half. */
    private static Path2D straight(int variant) {
        Path2D path = new Path2D.Double();
        path.moveTo(-OUTSIDE, 50);
        for (int i = 0; i <= STEPS; i++) {
            double t = (double) i / STEPS;
            path.lineTo(100 * t, 50 + wave(variant, t));
        }
        path.lineTo(100 + OUTSIDE, 50);
        path.lineTo(100 + OUTSIDE, -OUTSIDE);
        path.lineTo(-OUTSIDE, -OUTSIDE);
        path.closePath();
        return path;
    }

    /** The top left quarter, rounded off, or all but that quarter. */
    private static Path2D bend(int variant, boolean inside) {
        Path2D path = new Path2D.Double();
        path.moveTo(-OUTSIDE, 50);
        for (int i = 0; i <= STEPS; i++) {
            double t = (double) i / STEPS;
            double angle = t * Math.PI / 2;
            double radius = 50 + 7 * Math.pow(Math.sin(2 * angle), 2) + wave(variant, t) * 0.6;
            path.lineTo(radius * Math.sin(angle), radius * Math.cos(angle));
        }
        path.lineTo(50, -OUTSIDE);
        if (inside) {
            path.lineTo(-OUTSIDE, -OUTSIDE);
        } else {
            path.lineTo(100 + OUTSIDE, -OUTSIDE);
            path.lineTo(100 + OUTSIDE, 100 + OUTSIDE);
            path.lineTo(-OUTSIDE, 100 + OUTSIDE);
        }
        path.closePath();
        return path;
    }

    private static double wave(int variant, double t) {
        double[] sizes = WAVES[variant];
        return Math.sin(Math.PI * t) * (sizes[0] * Math.sin(3 * Math.PI * t) + sizes[1] * Math.sin(4 * Math.PI * t));
    }
}
