/** The panels around the board. */
@NullMarked
package koban.editor.panels;

import org.jspecify.annotations.NullMarked;
