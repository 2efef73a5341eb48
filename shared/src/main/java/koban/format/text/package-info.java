/** What every reader of typed text needs: encodings, lines, numbers and spelling. */
@NullMarked
package koban.format.text;

import org.jspecify.annotations.NullMarked;
