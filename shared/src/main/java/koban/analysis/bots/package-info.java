/** Players that see only what a person would, and what comes of letting them play a map many times. */
@NullMarked
package koban.analysis.bots;

import org.jspecify.annotations.NullMarked;
