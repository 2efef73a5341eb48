/** Practice bots that hunt with nothing but what the screen shows. */
@NullMarked
package koban.live.bots;

import org.jspecify.annotations.NullMarked;
