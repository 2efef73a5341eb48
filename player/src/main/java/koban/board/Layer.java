package koban.board;

/** What a board may show besides its ground. */
public enum Layer {
    /** Features and the start. */
    FEATURES,
    COSTS,
    /** A wash that deepens with a tile's cost. */
    HEAT,
    GRID
}
