package koban.editor.canvas;

/** What the designer can turn on and off on the board. */
public enum ViewSwitch {
    GRID("Grid", "ctrl G"),
    COSTS("Cost numbers", "N"),
    HEAT("Cost heat map", "H"),
    BARE_BACKDROP("Backdrop without its tint", "ctrl shift T"),
    PLAYER_VIEW("What the player sees", "U");

    private final String title;
    private final String key;

    ViewSwitch(String title, String key) {
        this.title = title;
        this.key = key;
    }

    public String title() {
        return title;
    }

    public String key() {
        return key;
    }
}
