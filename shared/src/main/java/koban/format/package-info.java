/** Map files: reading them as people write them, and saving them safely. */
@NullMarked
package koban.format;

import org.jspecify.annotations.NullMarked;
