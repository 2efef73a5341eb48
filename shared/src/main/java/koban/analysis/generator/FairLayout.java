package koban.analysis.generator;

import java.util.List;
import koban.geometry.Pos;

/**
 * What balancing a land's mounds comes to.
 *
 * @param energy the start energy, at which the map is proven fair and the explorer's wins lie in the band
 * @param ways the tiles that the blind plan enters, under each mound
 */
record FairLayout(int energy, List<List<Pos>> ways) {}
