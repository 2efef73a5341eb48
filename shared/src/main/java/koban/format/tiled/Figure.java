package koban.format.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import koban.format.UnreadableMapException;
import koban.geometry.Area;
import koban.geometry.Pos;

/**
 * The shape of an object, or one of a tile's collision shapes. Once it is placed in tiles, it knows those that it covers.
 *
 * @param corners x and y in turn, before it is placed; for all but polygons and lines, those of the box around it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Figure(Kind kind, double[] corners, Affine place) {
    enum Kind {
        ELLIPSE,
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TEXT,
        RECTANGLE
    }

    private static final int MOST_POINTS = 100_000;
    private static final int POINTS_OF_A_CURVE = 360;

    /** Turned and moved as the object says. */
    static Figure of(Element object) throws UnreadableMapException {
        Figure box = box(object.number("width", 0), object.number("height", 0), placeOf(object));
        for (Kind kind : Kind.values()) {
            String name = kind.name().toLowerCase(Locale.ROOT);
            List<Element> shapes = object.all(name);
            if (object.is(name) || !shapes.isEmpty()) {
                boolean hasPoints = !shapes.isEmpty() && (kind == Kind.POLYGON || kind == Kind.POLYLINE);
                // An object's own points come after its template's.
                return new Figure(kind, hasPoints ? points(shapes.get(shapes.size() - 1)) : box.corners, box.place);
            }
        }
        return box;
    }

    static Figure box(double width, double height, Affine place) {
        return new Figure(Kind.RECTANGLE, new double[] {0, 0, width, 0, width, height, 0, height}, place);
    }

    static Affine placeOf(Element object) throws UnreadableMapException {
        return Affine.NONE.turned(object.number("rotation", 0)).moved(object.number("x", 0), object.number("y", 0));
    }

    private static double[] points(Element shape) throws UnreadableMapException {
        String[] numbers = shape.get("points", "").strip().split("[\\s,]+", 2 * MOST_POINTS + 1);
        if (numbers.length > 2 * MOST_POINTS) {
            throw shape.fault("this shape has more points than the limit of 100,000");
        }
        double[] points = new double[Math.max(2, numbers.length / 2 * 2)];
        for (int i = 0; i < numbers.length / 2 * 2; i++) {
            points[i] = shape.parse("each of the points", numbers[i]);
        }
        return points;
    }

    Figure then(Affine next) {
        return new Figure(kind, corners, place.then(next));
    }

    boolean hasInside() {
        return kind != Kind.POLYLINE && kind != Kind.TEXT;
    }

    /** The tile under the middle of the box around it. */
    Pos middle() {
        return new Pos(middleOf(extent(xs(corners))), middleOf(extent(ys(corners))));
    }

    /** As {@link #rows}, but an upright rectangle that is too thin for those covers the tiles that it runs through. */
    void rowsEvenIfThin(Area within, Consumer<Area> each) {
        if (kind == Kind.POINT || (kind == Kind.RECTANGLE && place.isUpright())) {
            DoubleSummaryStatistics xs = extent(xs(corners));
            DoubleSummaryStatistics ys = extent(ys(corners));
            int left = Math.min(cell(xs.getMin() + 0.5), middleOf(xs));
            int top = Math.min(cell(ys.getMin() + 0.5), middleOf(ys));
            int width = Math.max(1, cell(xs.getMax() + 0.5) - left);
            int height = Math.max(1, cell(ys.getMax() + 0.5) - top);
            give(new Area(left, top, width, height), within, each);
        } else {
            rows(within, each);
        }
    }

    /** Hands over the tiles whose middles it holds, a run at a time. */
    void rows(Area within, Consumer<Area> each) {
        if (!hasInside()) {
            return;
        }
        double[] outline = kind == Kind.ELLIPSE || kind == Kind.CAPSULE ? curve() : corners;
        double[] xs = xs(outline);
        double[] ys = ys(outline);
        int bottom = Math.min(within.bottom(), cell(extent(ys).getMax()) + 1);
        for (int row = Math.max(within.y(), cell(extent(ys).getMin())); row < bottom; row++) {
            double y = row + 0.5;
            List<Integer> crossings = new ArrayList<>();
            for (int i = 0, j = xs.length - 1; i < xs.length; j = i++) {
                if ((ys[i] < y) != (ys[j] < y)) {
                    crossings.add(cell(xs[i] + (y - ys[i]) / (ys[j] - ys[i]) * (xs[j] - xs[i]) + 0.5));
                }
            }
            crossings.sort(null);
            for (int i = 1; i < crossings.size(); i += 2) {
                give(new Area(crossings.get(i - 1), row, crossings.get(i) - crossings.get(i - 1), 1), within, each);
            }
        }
    }

    private static void give(Area run, Area within, Consumer<Area> each) {
        Area part = run.intersection(within);
        if (!part.isEmpty()) {
            each.accept(part);
        }
    }

    /** A capsule is a circle whose halves are pulled apart. */
    private double[] curve() {
        double halfWidth = corners[4] / 2;
        double halfHeight = corners[5] / 2;
        double radiusX = kind == Kind.CAPSULE ? Math.min(halfWidth, halfHeight) : halfWidth;
        double radiusY = kind == Kind.CAPSULE ? radiusX : halfHeight;
        double[] points = new double[2 * POINTS_OF_A_CURVE];
        for (int i = 0; i < POINTS_OF_A_CURVE; i++) {
            double cos = Math.cos((i + 0.5) * 2 * Math.PI / POINTS_OF_A_CURVE);
            double sin = Math.sin((i + 0.5) * 2 * Math.PI / POINTS_OF_A_CURVE);
            points[2 * i] = halfWidth + radiusX * cos + Math.signum(cos) * (halfWidth - radiusX);
            points[2 * i + 1] = halfHeight + radiusY * sin + Math.signum(sin) * (halfHeight - radiusY);
        }
        return points;
    }

    private double[] xs(double[] points) {
        return IntStream.range(0, points.length / 2)
                .mapToDouble(i -> place.xOf(points[2 * i], points[2 * i + 1]))
                .toArray();
    }

    private double[] ys(double[] points) {
        return new Figure(kind, corners, place.transposed()).xs(points);
    }

    private static DoubleSummaryStatistics extent(double[] values) {
        return Arrays.stream(values).summaryStatistics();
    }

    private static int middleOf(DoubleSummaryStatistics extent) {
        return cell((extent.getMin() + extent.getMax()) / 2);
    }

    /** Kept well within what the sum of two whole numbers can hold, and forgiving of a division's last digit. */
    static int cell(double tiles) {
        return (int) Math.floor(Math.max(-1e9, Math.min(1e9, tiles + 1e-9)));
    }
}
