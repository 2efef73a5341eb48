/** The words for what happens in a game, which windows and commands share. */
@NullMarked
package koban.prose;

import org.jspecify.annotations.NullMarked;
