/** The dialogs that make a map, resize it and edit its terrains. */
@NullMarked
package koban.editor.dialogs;

import org.jspecify.annotations.NullMarked;
