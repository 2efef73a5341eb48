package koban.analysis.generator;

import java.util.List;
import java.util.Optional;
import koban.fields.Range;
import koban.geometry.Pos;
import koban.map.Feature;

/** Where mounds may lie: in the fields and the ruins, clear of the start and of each other. */
final class MoundSites {
    private static final int LOOKS = 200;

    /** With fewer, no number of wins would lie well inside the easy band. */
    private static final Range COUNT = new Range(6, 12);

    private final Landscape land;
    private final int count;
    private final int apart;
    private final List<Pos> sites;

    MoundSites(Landscape land, Difficulty difficulty) {
        this.land = land;
        count = count(land.tiles.size(), difficulty);
        apart = Math.max(1, (int) Math.sqrt(land.tiles.size() / (3.0 * count)));
        int clear = Math.max(2, (land.area.width() + land.area.height()) / 7);
        sites = land.shuffled(tile -> land.at(tile).isDry() && tile.stepsTo(land.start) >= clear);
    }

    /** The work of a proof or a hint grows with the tiles and the square of the mounds, so the largest maps have few. */
    private static int count(int tiles, Difficulty difficulty) {
        return tiles < 60 || tiles > 128 * 128
                ? COUNT.min()
                : COUNT.clamp(4 + difficulty.ordinal() + (int) Math.sqrt(tiles) / 4);
    }

    /** False if the land has no room for them. A vault gets the first. */
    boolean raise() {
        int missing = count;
        if (land.vault != null) {
            land.features.put(land.vault.hoard(), new Feature.Mound());
            missing--;
        }
        for (; missing > 0; missing--) {
            Optional<Pos> site = site();
            if (site.isEmpty()) {
                return false;
            }
            land.features.put(site.get(), new Feature.Mound());
        }
        return true;
    }

    /** A place for one more. */
    Optional<Pos> site() {
        List<Pos> others = land.features.keySet().stream()
                .filter(at -> land.features.get(at) instanceof Feature.Mound)
                .toList();
        for (int look = 0; look < LOOKS && !sites.isEmpty(); look++) {
            Pos site = land.dice.pick(sites);
            if (land.isSite(site) && others.stream().allMatch(other -> other.stepsTo(site) >= apart)) {
                return Optional.of(site);
            }
        }
        return Optional.empty();
    }
}
