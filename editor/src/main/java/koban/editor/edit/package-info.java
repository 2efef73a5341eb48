/** Changes to maps as pure functions: shapes, blocks of tiles, terrains. */
@NullMarked
package koban.editor.edit;

import org.jspecify.annotations.NullMarked;
