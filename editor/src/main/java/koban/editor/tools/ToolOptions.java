package koban.editor.tools;

import koban.map.Range;

/**
 * How the drawing tools draw.
 *
 * @param density the percentage of tiles that the scatter brush hits
 * @param filled whether rectangles and ellipses are solid
 */
public record ToolOptions(int size, int density, boolean filled, boolean mirrorLeftRight, boolean mirrorTopBottom) {
    public static final Range SIZE = new Range(1, 32);
    public static final Range DENSITY = new Range(1, 99);
    public static final ToolOptions DEFAULT = new ToolOptions(1, 25, true, false, false);

    public ToolOptions {
        size = SIZE.clamp(size);
        density = DENSITY.clamp(density);
    }

    public ToolOptions withSize(int value) {
        return new ToolOptions(value, density, filled, mirrorLeftRight, mirrorTopBottom);
    }

    public ToolOptions withDensity(int value) {
        return new ToolOptions(size, value, filled, mirrorLeftRight, mirrorTopBottom);
    }

    public ToolOptions withFilled(boolean value) {
        return new ToolOptions(size, density, value, mirrorLeftRight, mirrorTopBottom);
    }

    public ToolOptions withMirrors(boolean leftRight, boolean topBottom) {
        return new ToolOptions(size, density, filled, leftRight, topBottom);
    }
}
