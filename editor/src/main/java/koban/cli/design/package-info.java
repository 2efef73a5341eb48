/** The entry point of the whole product, and one small class for each command that only it has. */
@NullMarked
package koban.cli.design;

import org.jspecify.annotations.NullMarked;
