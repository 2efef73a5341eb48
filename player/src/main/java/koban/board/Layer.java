package koban.board;

/** What a board may show besides its ground. */
public enum Layer {
    /** Features and the start. */
    FEATURES,
    COSTS,
    /** A wash that deepens with a tile's cost. */
    HEAT,
    GRID,
    /** Over a backdrop, each tile's terrain or own cost as a colour, and hatching where it is blocked. */
    TINT,
    /** What a player needs over a backdrop: the hatching, and the tint only where costs are too small to print. */
    OBSTACLES
}
