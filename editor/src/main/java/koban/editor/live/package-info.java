/** The editor's Live tab: a map's live hunt settings, sample clues, and a playtest with bots. */
@NullMarked
package koban.editor.live;

import org.jspecify.annotations.NullMarked;
