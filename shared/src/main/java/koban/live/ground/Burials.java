package koban.live.ground;

import koban.map.LiveSettings;

/**
 * When a hunt's chests are buried, and for how long. They follow one another, and overlap where the time is short.
 *
 * @param seconds from a chest's burial until it surfaces; 0 where all can be claimed from the start
 * @param latest the last second at which a chest can be buried
 */
public record Burials(int seconds, int latest, int clueEvery) {
    /** Left after the last chest surfaces, for a crowd that was not near it. */
    private static final int SECONDS_TO_FETCH = 30;

    public static Burials of(LiveSettings live) {
        int lastSurfacing = live.timeLimit() - Math.min(SECONDS_TO_FETCH, live.timeLimit() / 5);
        int seconds = Math.min(live.buriedFor(), lastSurfacing);
        return new Burials(seconds, lastSurfacing - seconds, live.clueEvery());
    }

    public boolean happen() {
        return seconds > 0;
    }

    /** The second at which one of so many chests, counted from 0, is buried: always that of a round of clues. */
    public int secondOf(int chest, int count) {
        int even = chest == 0 ? 0 : Math.min(chest * seconds, chest * latest / (count - 1));
        return even - even % clueEvery;
    }

    /** How long after a chest's burial one of its clues, counted from 0, is told. The last waits until it surfaces. */
    public int secondOfClue(int clue, int count) {
        return happen() && clue > 0 && clue == count - 1 ? seconds : clue * clueEvery;
    }

    /** How many rounds of clues a chest gets before it surfaces. */
    public int rounds() {
        return (seconds + clueEvery - 1) / clueEvery;
    }
}
