package koban.rules;

/** How a game stands for one seat. */
public enum Status {
    PLAYING,
    WON,
    LOST
}
