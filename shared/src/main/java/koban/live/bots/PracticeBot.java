package koban.live.bots;

import java.util.List;
import java.util.Optional;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.live.ChatCommand;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Viewer;
import koban.live.ground.Walks;
import koban.rules.dice.Dice;
import org.jspecify.annotations.Nullable;

/** One bot. It picks a chest, guesses a tile for it and walks there a straight stretch at a time, at a person's pace. */
final class PracticeBot {
    private static final int LONGEST_STRETCH = 8;
    private static final int MOST_SECONDS_TO_JOIN = 12;
    private static final int MOST_SECONDS_TO_TYPE = 3;

    final Viewer viewer;
    private final Dice dice;
    private int ticksToWait;
    private int chestNumber;
    private @Nullable Pos goal;

    PracticeBot(Viewer viewer, Dice dice) {
        this.viewer = viewer;
        this.dice = dice;
        this.ticksToWait = pause(MOST_SECONDS_TO_JOIN);
    }

    /** Called on each tick on which its villager stands still. */
    Optional<ChatCommand.Go> think(HuntView hunt, Pos at, Hunches hunches, Walks walks) {
        if (--ticksToWait > 0) {
            return Optional.empty();
        }
        ticksToWait = pause(MOST_SECONDS_TO_TYPE);
        HuntView.Sought chest = hunt.sought().stream()
                .filter(sought -> sought.number() == chestNumber)
                .findFirst()
                .orElseGet(() -> dice.pick(hunt.sought()));
        chestNumber = chest.number();
        List<Pos> likely = hunches.tilesFor(chest);
        Pos target = goal != null && likely.contains(goal) ? goal : dice.pick(likely);
        goal = target;
        List<Direction> steps = walks.explore(at, (tile, effort) -> tile.equals(target));
        int stretch = 0;
        while (stretch < Math.min(LONGEST_STRETCH, steps.size()) && steps.get(stretch) == steps.get(0)) {
            stretch++;
        }
        return stretch == 0 ? Optional.empty() : Optional.of(new ChatCommand.Go(steps.get(0), stretch));
    }

    private int pause(int mostSeconds) {
        return dice.between(LiveHunt.TICKS_PER_SECOND / 2, mostSeconds * LiveHunt.TICKS_PER_SECOND);
    }
}
