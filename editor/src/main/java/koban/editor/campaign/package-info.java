/** The campaign that {@code next} makes of several maps: its view, its order and its difficulty. */
@NullMarked
package koban.editor.campaign;

import org.jspecify.annotations.NullMarked;
