package koban.editor.workbench;

import java.util.Locale;
import koban.prose.GameWords;

/** The menus of the editor's window, from left to right. */
public enum Menu {
    FILE,
    EDIT,
    TOOLS,
    VIEW,
    MAP,
    PLAY,
    HELP;

    public String title() {
        return GameWords.capital(name().toLowerCase(Locale.ROOT));
    }
}
