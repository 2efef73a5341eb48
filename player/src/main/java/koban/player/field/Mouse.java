package koban.player.field;

import koban.map.Pos;
import org.jspecify.annotations.Nullable;

/** What the mouse does on the board. */
public interface Mouse {
    /** Null when it has left the map. */
    void pointed(@Nullable Pos tile);

    void clicked(Pos tile);

    void marked(Pos tile);
}
