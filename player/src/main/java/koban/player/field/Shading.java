package koban.player.field;

import javax.swing.JComponent;
import koban.board.Overlay;
import koban.player.run.Run;

/** Dims the tiles where the treasure cannot be. */
final class Shading {
    Shading(JComponent board) {}

    void setWanted(boolean value, Run run) {}

    void update(Run run) {}

    void draw(Overlay overlay) {}
}
