/** All that can be said against a map's file, for {@code check} and for whoever packs it. */
@NullMarked
package koban.editor.checking;

import org.jspecify.annotations.NullMarked;
