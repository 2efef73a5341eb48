/** Decides whether a map can be won by moves alone, with how little energy, and by which route. */
@NullMarked
package koban.analysis.solver;

import org.jspecify.annotations.NullMarked;
