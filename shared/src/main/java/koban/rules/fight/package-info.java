/** Fights with guardians, which have no rolls. */
@NullMarked
package koban.rules.fight;

import org.jspecify.annotations.NullMarked;
