/** The YAML of a map file as a tree that knows where each value was typed. */
@NullMarked
package koban.format.yaml;

import org.jspecify.annotations.NullMarked;
