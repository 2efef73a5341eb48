/** Motion and sound. */
@NullMarked
package koban.player.effects;

import org.jspecify.annotations.NullMarked;
