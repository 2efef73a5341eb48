package koban.stream.picture;

import static koban.format.text.Numbers.counted;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.live.Find;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Standing;
import koban.live.Viewer;
import koban.stream.host.Programme;
import org.jspecify.annotations.Nullable;

/**
 * The news of the moment.
 *
 * @param hero whose name opens the headline
 * @param detail left out where there is no room for it
 */
record Banner(Sprite sprite, @Nullable Viewer hero, String headline, String detail) {
    private static final int SECONDS = 5;
    private static final int TICKS = SECONDS * LiveHunt.TICKS_PER_SECOND;

    String name() {
        return hero == null ? "" : hero.name();
    }

    static Optional<Banner> of(Programme show) {
        HuntView hunt = show.hunt();
        if (hunt.running()) {
            return find(hunt).or(() -> start(hunt)).or(() -> surfacing(hunt));
        }
        if (show.countdown() > 0 && show.countdown() <= SECONDS) {
            return Optional.of(new Banner(Art.HOURGLASS, null, "The hunt starts in " + show.countdown() + "…", ""));
        }
        return show.applause() ? Optional.of(ending(hunt)) : Optional.empty();
    }

    /** Finds that come together take turns. */
    private static Optional<Banner> find(HuntView hunt) {
        List<Find> fresh = hunt.finds().stream()
                .filter(find -> hunt.tick() - find.tick() < TICKS)
                .toList();
        if (fresh.isEmpty()) {
            return Optional.empty();
        }
        Find find = fresh.get((hunt.tick() - fresh.get(0).tick()) * fresh.size() / TICKS);
        return Optional.of(new Banner(
                Art.OPEN_CHEST,
                find.finder(),
                " found chest #" + find.chest() + "!",
                find.loot().toString()));
    }

    private static Optional<Banner> start(HuntView hunt) {
        return Optional.of(new Banner(
                        Art.CHEST, null, "The hunt is on!", counted(hunt.chestCount(), "chest") + " to find"))
                .filter(any -> hunt.tick() < TICKS);
    }

    private static Optional<Banner> surfacing(HuntView hunt) {
        return hunt.sought().stream()
                .filter(chest -> chest.surfacesIn() > 0 && chest.surfacesIn() <= SECONDS)
                .min(Comparator.comparingInt(HuntView.Sought::surfacesIn))
                .map(chest -> new Banner(
                        Art.HOURGLASS,
                        null,
                        "Chest #" + chest.number() + " surfaces in " + chest.surfacesIn() + "…",
                        "Who is nearest?"));
    }

    private static Banner ending(HuntView hunt) {
        String tally = hunt.finds().size() + " of " + counted(hunt.chestCount(), "chest") + " found";
        List<Standing> standings = hunt.standings();
        return standings.isEmpty()
                ? new Banner(Art.CHEST, null, "The hunt is over", tally)
                : new Banner(Art.TREASURE, standings.get(0).viewer(), " wins the hunt!", tally);
    }
}
