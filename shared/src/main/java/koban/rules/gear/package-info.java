/** What an avatar carries. */
@NullMarked
package koban.rules.gear;

import org.jspecify.annotations.NullMarked;
