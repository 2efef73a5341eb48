/** What is wrong with a readable map, where, and how to mend it. */
@NullMarked
package koban.analysis.findings;

import org.jspecify.annotations.NullMarked;
