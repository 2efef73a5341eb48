package koban.live.bots;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import koban.geometry.Pos;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Viewer;
import koban.rules.dice.Dice;
import org.jspecify.annotations.Nullable;

/** One bot. It sees the stream late, picks a chest, and guesses a tile for it at a person's pace. */
final class PracticeBot {
    static final int LONGEST_LAG = 10 * LiveHunt.TICKS_PER_SECOND;

    private static final int SHORTEST_LAG = 2 * LiveHunt.TICKS_PER_SECOND;
    private static final int MOST_SECONDS_TO_TYPE = 6;

    final Viewer viewer;

    /** How many ticks late it sees the stream. */
    final int lag;

    private final Dice dice;
    private int ticksToWait;
    private int ticksStood;
    private int chestNumber;
    private @Nullable Pos goal;

    PracticeBot(Viewer viewer, Dice dice) {
        this.viewer = viewer;
        this.dice = dice;
        this.lag = dice.between(SHORTEST_LAG, LONGEST_LAG);
        this.ticksToWait = lag + pause();
    }

    /** Lets a tick pass, and tells whether it has had the time to read and type. */
    boolean isReady(boolean walking) {
        ticksStood = walking ? 0 : ticksStood + 1;
        if (--ticksToWait > 0) {
            return false;
        }
        ticksToWait = pause();
        return true;
    }

    /** A new tile to walk to, if the chests as it sees them call for one. */
    Optional<Pos> guess(List<HuntView.Sought> seen, Hunches hunches) {
        if (seen.isEmpty()) {
            return Optional.empty();
        }
        HuntView.Sought chest = choose(seen);
        List<Pos> likely = hunches.tilesFor(chest);
        boolean stoodInVain = chest.surfacesIn() == 0 && ticksStood > lag;
        if (chest.number() == chestNumber && likely.contains(goal) && !stoodInVain) {
            return Optional.empty();
        }
        chestNumber = chest.number();
        ticksStood = 0;
        goal = dice.pick(likely);
        return Optional.of(goal);
    }

    /** The one that it was after, or else the next to surface. */
    private HuntView.Sought choose(List<HuntView.Sought> seen) {
        HuntView.Sought any = dice.pick(seen);
        return seen.stream()
                .min(Comparator.comparing((HuntView.Sought chest) -> chest.number() != chestNumber)
                        .thenComparingInt(HuntView.Sought::surfacesIn)
                        .thenComparing(chest -> chest.number() != any.number()))
                .orElseThrow();
    }

    private int pause() {
        return dice.between(LiveHunt.TICKS_PER_SECOND, MOST_SECONDS_TO_TYPE * LiveHunt.TICKS_PER_SECOND);
    }
}
