package koban.editor.tools;

/** The tools, in the order of the toolbar. */
public enum Tool {
    BRUSH("Brush", "B", "Drag to paint; Shift+click draws a line from the last tile; right click picks"),
    ERASER("Eraser", "E", "Begin on a feature or an own cost to take off only those; elsewhere it leaves bare path"),
    FILL("Fill", "F", "Fills the joined tiles of one terrain; with Shift, all tiles of that terrain"),
    LINE("Line", "L", "Drag from end to end; Shift keeps it straight"),
    RECTANGLE("Rectangle", "P", "Drag from corner to corner; Shift makes a square"),
    ELLIPSE("Ellipse", "O", "Drag from corner to corner; Shift makes a circle"),
    SCATTER("Scatter", "A", "Sprinkles terrain, costs or features under the brush"),
    PICK("Pick", "I", "Click a tile to draw with its feature, cost or terrain"),
    MOVE("Move", "V", "Click a tile to edit it; drag a feature, a portal's ring, the start or the selection"),
    SELECT("Select rectangle", "R", "Drag to select, or to move the selection; Shift adds, Ctrl takes away"),
    WAND("Wand", "W", "Selects the joined tiles of one terrain; Shift adds, Ctrl takes away"),
    SAME_TERRAIN("Select same terrain", "S", "Selects every tile of one terrain; Shift adds, Ctrl takes away");

    private final String title;
    private final String key;
    private final String hint;

    Tool(String title, String key, String hint) {
        this.title = title;
        this.key = key;
        this.hint = hint;
    }

    public String title() {
        return title;
    }

    public String key() {
        return key;
    }

    public String hint() {
        return hint;
    }

    /** Whether it draws with the chosen paint. */
    public boolean usesPaint() {
        return this == BRUSH || this == FILL || this == LINE || this == SCATTER || isShape();
    }

    public boolean usesSize() {
        return this == BRUSH || this == ERASER || this == LINE || this == SCATTER;
    }

    public boolean isShape() {
        return this == RECTANGLE || this == ELLIPSE;
    }
}
