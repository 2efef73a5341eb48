/** The game: a state and an action give a new state and events. No clock, no I/O and no prose. */
@NullMarked
package koban.rules;

import org.jspecify.annotations.NullMarked;
