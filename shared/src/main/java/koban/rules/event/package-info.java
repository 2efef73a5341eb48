/** What an action brings about. */
@NullMarked
package koban.rules.event;

import org.jspecify.annotations.NullMarked;
