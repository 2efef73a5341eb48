/** The commands that both jars have, and the player jar's entry point. */
@NullMarked
package koban.cli.play;

import org.jspecify.annotations.NullMarked;
