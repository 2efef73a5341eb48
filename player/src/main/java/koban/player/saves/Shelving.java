package koban.player.saves;

import java.io.File;
import java.util.List;
import koban.player.levels.Level;
import koban.player.levels.MapSummary;
import koban.player.levels.Origin;
import koban.player.levels.Shelf;

/** Gives what the player opens its place in the library. Not for the event thread. */
public final class Shelving {
    private Shelving() {}

    /** The level is a pack's first, or any other. One that is part of no campaign gets no shelf. */
    public static void shelve(Level opened, Profile profile) {
        Shelf shelf = Shelf.beginningWith(opened);
        if (opened.origin().kind() == Origin.Kind.PACK) {
            profile.followPack(opened.origin());
            profile.changeShelves(old -> old.with(shelf));
        } else if (opened.origin().kind() == Origin.Kind.FILE && opened.next().isPresent()) {
            shelveLoose(shelf, profile);
        }
    }

    private static void shelveLoose(Shelf shelf, Profile profile) {
        List<Shelf> others = profile.shelves().all().stream()
                .filter(other -> other.first().kind() == Origin.Kind.FILE)
                .filter(other -> !other.key().equals(shelf.key()))
                .toList();
        List<Origin> maps = mapsOf(shelf);
        for (Shelf other : others) {
            if (shelf.file().startsWith(new File(other.file()).getParent())
                    && mapsOf(other).contains(shelf.first())) {
                profile.changeShelves(old -> old.showing(other));
                return;
            }
        }
        profile.recogniseAll(maps);
        for (Shelf other : others) {
            boolean movedHere =
                    other.title().equals(shelf.title()) && other.author().equals(shelf.author()) && other.hasGone();
            if (movedHere || maps.contains(other.first())) {
                profile.changeShelves(old -> old.without(other));
            }
        }
        profile.changeShelves(old -> old.with(shelf));
    }

    private static List<Origin> mapsOf(Shelf shelf) {
        return shelf.read().maps().stream().map(MapSummary::origin).toList();
    }
}
