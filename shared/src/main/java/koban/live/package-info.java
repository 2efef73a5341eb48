/** The live hunt as a pure function from a state and a tick's orders to the next state. */
@NullMarked
package koban.live;

import org.jspecify.annotations.NullMarked;
