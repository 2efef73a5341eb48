package koban.format.tiled;

/** Takes the point (u, v) to (a·u + c·v + x, b·u + d·v + y). The JDK's own belongs to AWT, which this module lacks. */
public record Affine(double a, double b, double c, double d, double x, double y) {
    static final Affine NONE = new Affine(1, 0, 0, 1, 0, 0);

    Affine then(Affine next) {
        return new Affine(
                next.a * a + next.c * b,
                next.b * a + next.d * b,
                next.a * c + next.c * d,
                next.b * c + next.d * d,
                next.xOf(x, y),
                next.yOf(x, y));
    }

    Affine moved(double dx, double dy) {
        return new Affine(a, b, c, d, x + dx, y + dy);
    }

    Affine scaled(double byX, double byY) {
        return then(new Affine(byX, 0, 0, byY, 0, 0));
    }

    Affine transposed() {
        return then(new Affine(0, 1, 1, 0, 0, 0));
    }

    /** Clockwise, and exact for quarter turns. */
    Affine turned(double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return degrees % 90 == 0
                ? then(new Affine(Math.rint(cos), Math.rint(sin), -Math.rint(sin), Math.rint(cos), 0, 0))
                : then(new Affine(cos, sin, -sin, cos, 0, 0));
    }

    /** Whether a rectangle's sides stay level and plumb. */
    public boolean isUpright() {
        return (b == 0 && c == 0) || (a == 0 && d == 0);
    }

    double xOf(double u, double v) {
        return a * u + c * v + x;
    }

    double yOf(double u, double v) {
        return b * u + d * v + y;
    }
}
