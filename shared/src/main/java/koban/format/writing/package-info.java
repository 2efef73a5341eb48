/** A map as YAML: written afresh in canonical form, or spliced into the text that it came from. */
@NullMarked
package koban.format.writing;

import org.jspecify.annotations.NullMarked;
