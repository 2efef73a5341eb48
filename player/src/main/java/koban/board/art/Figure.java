package koban.board.art;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A shape written as an SVG path of absolute {@code M L H V Q C Z}, with three additions: {@code O x y rx ry} is an
 * ellipse, {@code R x y width height radius} a rounded rectangle, and a leading {@code S} adds the whole figure's mirror
 * image about x = 50. The parts of a figure merge into one body.
 */
final class Figure {
    private static final Map<String, Figure> PARSED = new ConcurrentHashMap<>();
    private static final Pattern COMMAND_START = Pattern.compile("(?=[A-Z])");
    private static final AffineTransform MIRROR = new AffineTransform(-1, 0, 0, 1, 100, 0);

    private final List<Shape> parts = new ArrayList<>();
    private final Path2D lines = new Path2D.Double();
    private @Nullable Area body;
    private @Nullable Area shade;

    /** Figures are kept for good, so the text must be a constant. */
    static Figure of(String text) {
        return PARSED.computeIfAbsent(text, Figure::new);
    }

    private Figure(String text) {
        Path2D path = new Path2D.Double();
        for (String command : COMMAND_START.split(text, -1)) {
            double[] n = numbers(command.substring(1));
            switch (command.charAt(0)) {
                case 'S' -> {}
                case 'O' -> parts.add(new Ellipse2D.Double(n[0] - n[2], n[1] - n[3], 2 * n[2], 2 * n[3]));
                case 'R' -> parts.add(new RoundRectangle2D.Double(n[0], n[1], n[2], n[3], 2 * n[4], 2 * n[4]));
                case 'M' -> {
                    path = new Path2D.Double();
                    path.moveTo(n[0], n[1]);
                    parts.add(path);
                }
                default -> extend(path, command.charAt(0), n);
            }
        }
        if (text.startsWith("S")) {
            List.copyOf(parts).forEach(part -> parts.add(MIRROR.createTransformedShape(part)));
        }
        parts.forEach(part -> lines.append(part, false));
    }

    Shape lines() {
        return lines;
    }

    synchronized Shape body() {
        if (parts.size() > 1 && body == null) {
            body = new Area();
            for (Shape part : parts) {
                body.add(new Area(part));
            }
        }
        return body == null ? lines : body;
    }

    /** The sliver of the body that faces away from a light at the top left. */
    synchronized Shape shade() {
        if (shade == null) {
            Rectangle2D box = parts.get(0).getBounds2D();
            double depth = Math.min(6, Math.min(box.getWidth(), box.getHeight()) * 0.2);
            shade = new Area(body());
            shade.subtract(shade.createTransformedArea(AffineTransform.getTranslateInstance(-depth * 0.8, -depth)));
        }
        return shade;
    }

    private static void extend(Path2D path, char command, double[] n) {
        switch (command) {
            case 'L' -> {
                for (int i = 0; i < n.length; i += 2) {
                    path.lineTo(n[i], n[i + 1]);
                }
            }
            case 'H' -> path.lineTo(n[0], path.getCurrentPoint().getY());
            case 'V' -> path.lineTo(path.getCurrentPoint().getX(), n[0]);
            case 'Q' -> path.quadTo(n[0], n[1], n[2], n[3]);
            case 'C' -> path.curveTo(n[0], n[1], n[2], n[3], n[4], n[5]);
            case 'Z' -> path.closePath();
            default -> throw new IllegalArgumentException("a figure has no command " + command);
        }
    }

    private static double[] numbers(String text) {
        String[] words = text.isBlank() ? new String[0] : text.strip().split(" ", -1);
        double[] numbers = new double[words.length];
        for (int i = 0; i < words.length; i++) {
            numbers[i] = Double.parseDouble(words[i]);
        }
        return numbers;
    }
}
