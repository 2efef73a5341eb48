/** Makes maps that look designed, are proven fair, and are as hard as was asked. */
@NullMarked
package koban.analysis.generator;

import org.jspecify.annotations.NullMarked;
