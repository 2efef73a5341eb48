package koban.editor.tools;

import koban.fields.Range;

/**
 * How the drawing tools draw.
 *
 * @param spread the scatter brush's own size, as it is wanted wide where the others are wanted fine
 * @param density the percentage of tiles that the scatter brush hits
 * @param filled whether rectangles and ellipses are solid
 */
public record ToolOptions(
        int size, int spread, int density, boolean filled, boolean mirrorLeftRight, boolean mirrorTopBottom) {
    public static final Range SIZE = new Range(1, 32);
    public static final Range DENSITY = new Range(1, 99);
    public static final ToolOptions DEFAULT = new ToolOptions(1, 5, 25, true, false, false);

    public ToolOptions {
        size = SIZE.clamp(size);
        spread = SIZE.clamp(spread);
        density = DENSITY.clamp(density);
    }

    int sizeOf(Tool tool) {
        return tool == Tool.SCATTER ? spread : size;
    }

    ToolOptions withSize(Tool tool, int value) {
        return tool == Tool.SCATTER
                ? new ToolOptions(size, value, density, filled, mirrorLeftRight, mirrorTopBottom)
                : new ToolOptions(value, spread, density, filled, mirrorLeftRight, mirrorTopBottom);
    }

    public ToolOptions withDensity(int value) {
        return new ToolOptions(size, spread, value, filled, mirrorLeftRight, mirrorTopBottom);
    }

    public ToolOptions withFilled(boolean value) {
        return new ToolOptions(size, spread, density, value, mirrorLeftRight, mirrorTopBottom);
    }

    public ToolOptions withMirrors(boolean leftRight, boolean topBottom) {
        return new ToolOptions(size, spread, density, filled, leftRight, topBottom);
    }
}
