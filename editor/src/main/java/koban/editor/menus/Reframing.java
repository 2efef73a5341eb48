package koban.editor.menus;

import java.util.ArrayList;
import java.util.List;
import koban.editor.document.EditState;
import koban.editor.operations.TileWords;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Placed;
import koban.map.Terrain;
import koban.map.TileMap;

/**
 * Resizing or cropping a map.
 *
 * @param frame the new map in the old one's positions
 */
record Reframing(TileMap map, Area frame) {
    /** The anchor is the part that stays put: 0, 1 or 2 on each axis, from the top left. */
    static Reframing toSize(TileMap map, int width, int height, Pos anchor) {
        int x = (map.width() - width) * anchor.x() / 2;
        int y = (map.height() - height) * anchor.y() / 2;
        return new Reframing(map, new Area(x, y, width, height));
    }

    /** What would be lost or displaced besides ground, as sentences; empty where nothing is. */
    String warning() {
        List<Placed> lost = map.features().stream()
                .filter(placed -> !frame.contains(placed.at()))
                .toList();
        Area bounds = map.settings().live().bounds();
        List<String> sentences = new ArrayList<>();
        if (!lost.isEmpty()) {
            sentences.add("This cuts off " + TileWords.tally(lost) + ".");
        }
        if (!frame.contains(map.start())) {
            sentences.add("The start moves to the nearest tile that is left.");
        }
        if (bounds != null && !frame.intersection(bounds).equals(bounds)) {
            sentences.add("The live hunt's bounds are cut.");
        }
        return String.join(" ", sentences);
    }

    /** The marks stay on their tiles, as everything else does. */
    EditState applyTo(EditState state, Terrain newGround) {
        Pos chosen = state.chosen();
        return new EditState(
                map.reframed(frame, newGround),
                state.selection().moved(-frame.x(), -frame.y()),
                chosen == null ? null : chosen.plus(-frame.x(), -frame.y()));
    }
}
