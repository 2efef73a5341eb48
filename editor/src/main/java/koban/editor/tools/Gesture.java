package koban.editor.tools;

import koban.editor.document.EditState;
import koban.geometry.Pos;

/**
 * One use of a tool, from press to release. It changes nothing itself: the board previews what it proposes, the release
 * commits that once, and Escape drops it.
 *
 * @param name what the history calls it
 */
record Gesture(String name, Proposer proposer) {
    /** Gives the outcome of releasing on a tile. It is asked for the pressed tile first, then for each one reached. */
    interface Proposer {
        /** The tile may be off the map. */
        EditState at(Pos tile, Modifiers keys);
    }
}
