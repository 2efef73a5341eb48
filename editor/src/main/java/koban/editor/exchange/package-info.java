/** Import and export in the editor: Tiled, spreadsheets and pictures. */
@NullMarked
package koban.editor.exchange;

import org.jspecify.annotations.NullMarked;
