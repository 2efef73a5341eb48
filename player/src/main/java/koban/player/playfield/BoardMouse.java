package koban.player.playfield;

import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** What the mouse does on the board. */
public interface BoardMouse {
    /** Null when it has left the map. */
    void pointed(@Nullable Pos tile);

    void clicked(Pos tile);

    /** The second click of a double click, or a later one. */
    void clickedAgain(Pos tile);

    void marked(Pos tile);
}
