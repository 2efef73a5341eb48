/** What a player can do, how it is spelt, and why it may be refused. */
@NullMarked
package koban.rules.action;

import org.jspecify.annotations.NullMarked;
