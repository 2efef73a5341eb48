/** What each viewer has found, kept across runs. */
@NullMarked
package koban.live.stats;

import org.jspecify.annotations.NullMarked;
