/** Chance that a seed repeats on every machine. */
@NullMarked
package koban.rules.dice;

import org.jspecify.annotations.NullMarked;
