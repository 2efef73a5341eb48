package koban.stream.host;

import static koban.format.text.Numbers.clock;
import static koban.format.text.Numbers.counted;

import java.util.ArrayList;
import java.util.List;
import koban.live.Find;
import koban.live.HuntEvent;
import koban.live.HuntView;
import koban.live.Standing;
import koban.live.text.ChatText;
import koban.stream.chat.Post;

/** Puts what happens in a hunt into words. Every message begins with words of its own, never a map's or a viewer's. */
final class Announcer {
    private static final int STANDINGS_TOLD = 10;

    private Announcer() {}

    static Post start(HuntView hunt, String prefix) {
        return Post.of(
                Post.Kind.NEWS,
                "The treasure hunt is on! " + counted(hunt.chestCount(), "chest") + " to find in "
                        + clock(hunt.secondsLeft()) + ". Type " + prefix
                        + " go north, south, east or west to send out your villager.");
    }

    static Post clues(HuntView hunt) {
        List<String> clues = hunt.sought().stream()
                .map(chest -> "#" + chest.number() + " " + chest.latestClue().text())
                .toList();
        return new Post(Post.Kind.CLUES, ChatText.pack("Clues (" + clock(hunt.secondsLeft()) + " left):", clues));
    }

    static Post find(Find find) {
        return Post.of(
                Post.Kind.NEWS,
                "@" + find.finder().name() + " found treasure chest #" + find.chest() + "! Loot: " + find.loot() + ".");
    }

    static Post ending(HuntEvent.Ended ended) {
        HuntView hunt = ended.hunt();
        String tally = hunt.finds().size() + " of " + counted(hunt.chestCount(), "chest") + " found.";
        String how = switch (ended.ending()) {
            case ALL_FOUND -> "Every chest was found.";
            case TIME_UP -> "Time ran out with " + tally;
            case STOPPED -> "It was stopped with " + tally;
        };
        List<String> places = new ArrayList<>();
        for (Standing standing : hunt.standings().stream().limit(STANDINGS_TOLD).toList()) {
            places.add(place(places.size() + 1, standing.viewer().name(), standing.chests()));
        }
        return Post.of(
                Post.Kind.ENDING,
                "The hunt is over! " + how + (places.isEmpty() ? "" : " Standings: " + String.join(", ", places)));
    }

    static String place(int place, String name, long chests) {
        return place + ". " + name + " (" + counted(chests, "chest") + ")";
    }
}
