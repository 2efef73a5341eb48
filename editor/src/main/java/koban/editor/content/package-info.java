/** A map's own items and guardians: their forms, a chest's pickers, and copying them to another map. */
@NullMarked
package koban.editor.content;

import org.jspecify.annotations.NullMarked;
