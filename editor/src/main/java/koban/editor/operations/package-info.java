/** Changes to maps as pure functions: paints, blocks of tiles, terrains. */
@NullMarked
package koban.editor.operations;

import org.jspecify.annotations.NullMarked;
