package koban.live;

import java.util.List;
import java.util.function.Predicate;
import koban.geometry.Pos;
import koban.live.clues.Clue;
import org.jspecify.annotations.Nullable;

/**
 * What the viewers may know of the hunt that runs, or else of the last one. The screen and the bots get only this.
 *
 * @param number the hunts started so far
 * @param tick the ticks since this one began
 * @param sought the chests buried and not found
 * @param finds in the order they were made
 * @param villagers who walk between hunts too
 * @param chestsToCome those not yet buried
 * @param clock the ticks that have passed, in hunts and between them
 */
public record HuntView(
        int number,
        boolean running,
        int tick,
        int secondsLeft,
        List<Sought> sought,
        List<Find> finds,
        List<Villager> villagers,
        int chestsToCome,
        long clock) {
    private static final double GLOW_TICKS = 8 * LiveHunt.TICKS_PER_SECOND;

    /**
     * A chest not found.
     *
     * @param clues those told so far, oldest first
     * @param column its tile, once its light column shows or the hunt is over
     * @param surfacesIn the seconds until it can be claimed; 0 once it can, or the hunt is over
     */
    public record Sought(
            int number, List<Clue> clues, @Nullable Pos column, int surfacesIn) {
        public Clue latestClue() {
            return clues.get(clues.size() - 1);
        }
    }

    public List<Standing> standings() {
        return Standing.of(finds.stream()
                .filter(find -> !find.finder().equals(Viewer.HIDDEN))
                .toList());
    }

    /** The same, but these viewers' chests were found by {@link Viewer#HIDDEN}, who has no standing. */
    public HuntView hidingFinders(Predicate<Viewer> hidden) {
        List<Find> shown = finds.stream()
                .map(find -> hidden.test(find.finder()) ? find.withoutName() : find)
                .toList();
        return new HuntView(number, running, tick, secondsLeft, sought, shown, villagers, chestsToCome, clock);
    }

    public int chestCount() {
        return sought.size() + finds.size() + chestsToCome;
    }

    /** 1 when a villager joins or its viewer asks for it, and falling to 0 in a few seconds. */
    public double glow(Villager villager) {
        return Math.max(0, 1 - (clock - villager.presence().litAt()) / GLOW_TICKS);
    }
}
