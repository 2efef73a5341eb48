/** Blind play on a map with mounds: the energy that needs no luck, hints, and the review of a game. */
@NullMarked
package koban.analysis.fair;

import org.jspecify.annotations.NullMarked;
