package koban.editor.workbench;

/** The menus of the editor's window, from left to right. */
public enum Menu {
    FILE("File"),
    EDIT("Edit"),
    TOOLS("Tools"),
    VIEW("View"),
    MAP("Map"),
    PLAY("Play"),
    HELP("Help");

    private final String title;

    Menu(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
