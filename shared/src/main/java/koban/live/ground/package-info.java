/** Where villagers can walk, how fast, and where chests can hide. */
@NullMarked
package koban.live.ground;

import org.jspecify.annotations.NullMarked;
