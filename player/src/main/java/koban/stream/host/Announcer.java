package koban.stream.host;

import static koban.format.text.Numbers.clock;
import static koban.format.text.Numbers.counted;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import koban.live.Find;
import koban.live.HowToPlay;
import koban.live.HuntEvent;
import koban.live.HuntView;
import koban.live.Standing;
import koban.live.Viewer;
import koban.live.text.ChatText;
import koban.stream.chat.Post;

/** Puts what happens in a hunt into words. Every message begins with words of its own, never a map's or a viewer's. */
final class Announcer {
    private static final int STANDINGS_TOLD = 10;

    private Announcer() {}

    static Post start(HuntView hunt, HowToPlay how) {
        return Post.of(
                Post.Kind.NEWS,
                "The treasure hunt is on! " + counted(hunt.chestCount(), "chest") + " to find in "
                        + clock(hunt.secondsLeft()) + ". Type " + how.prefix()
                        + " go north, south, east or west to send out your villager. Or name a place: "
                        + how.steers().get(0) + ". " + how.rule());
    }

    static Post clues(HuntView hunt) {
        List<String> clues = hunt.sought().stream()
                .map(chest -> "#" + chest.number() + " "
                        + (chest.surfacesIn() > 0 ? "(surfaces in " + clock(chest.surfacesIn()) + ") " : "")
                        + chest.latestClue().text())
                .toList();
        return Post.of(Post.Kind.CLUES, ChatText.pack("Clues (" + clock(hunt.secondsLeft()) + " left):", clues));
    }

    static Post find(Find find, Predicate<Viewer> hidden) {
        String deed = " found treasure chest #" + find.chest() + "! Loot: " + find.loot() + ".";
        return Post.worded(
                Post.Kind.FIND,
                () -> (hidden.test(find.finder())
                                ? Viewer.HIDDEN.name()
                                : "@" + find.finder().name())
                        + deed);
    }

    static Post ending(HuntEvent.Ended ended, Predicate<Viewer> hidden) {
        HuntView hunt = ended.hunt();
        String tally = hunt.finds().size() + " of " + counted(hunt.chestCount(), "chest") + " found.";
        String how = switch (ended.ending()) {
            case ALL_FOUND -> "Every chest was found.";
            case TIME_UP -> "Time ran out with " + tally;
            case STOPPED -> "It was stopped with " + tally;
        };
        List<Standing> standings = hunt.standings();
        return Post.worded(Post.Kind.ENDING, () -> {
            String places = places(standings, hidden, STANDINGS_TOLD);
            return "The hunt is over! " + how + (places.isEmpty() ? "" : " Standings: " + places);
        });
    }

    /** Of the kind that is dropped once stale. */
    static Post nextHunt(int seconds, String prefix) {
        return Post.of(
                Post.Kind.REPLY,
                "The next hunt starts in " + clock(seconds) + ". Type " + prefix + " join to be in it.");
    }

    /** Empty if there is no one to name. */
    static String places(List<Standing> standings, Predicate<Viewer> hidden, int most) {
        List<String> places = new ArrayList<>();
        for (Standing standing : standings) {
            if (places.size() < most && !hidden.test(standing.viewer())) {
                places.add((places.size() + 1) + ". " + standing.viewer().name() + " ("
                        + counted(standing.chests(), "chest") + ")");
            }
        }
        return String.join(", ", places);
    }
}
