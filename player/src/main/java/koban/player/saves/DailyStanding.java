package koban.player.saves;

import java.time.LocalDate;
import java.util.Optional;
import koban.format.text.Numbers;
import koban.player.levels.Origin;

/** How a player stands with one day's map. Only the first go at it is recorded. */
public record DailyStanding(Records records, LocalDate date) {
    /** Empty for any other map than a daily one. */
    public static Optional<DailyStanding> on(Origin origin, Records records) {
        return Optional.of(origin)
                .filter(daily -> daily.kind() == Origin.Kind.DAILY)
                .map(daily -> new DailyStanding(records, LocalDate.parse(daily.name())));
    }

    /** Whether the first go has been begun. */
    public boolean isTried() {
        return records.tried().contains(Origin.daily(date).key()) || win().isPresent();
    }

    /** The days won in a row, up to this one. A day that is still to be tried has not ended it. */
    public int streak() {
        int days = 0;
        for (LocalDate day = isTried() ? date : date.minusDays(1);
                records.bestOn(Origin.daily(day)).isPresent();
                day = day.minusDays(1)) {
            days++;
        }
        return days;
    }

    /** A few words for the library. */
    public String summary() {
        if (!isTried()) {
            return streak() == 0 ? "The same for everyone" : "Keep up your streak of " + streak();
        }
        return win().map(best -> Numbers.counted(best.stars(), "star") + " today · streak of " + streak())
                .orElse("Not found today");
    }

    /** For a friend who has yet to play: it has no step, direction or warmth that would point to a mound. */
    public String toShare() {
        return "Koban daily map " + date + "\n"
                + win().map(best -> "★".repeat(best.stars()) + "☆".repeat(3 - best.stars()) + " "
                                + Numbers.grouped(best.score()) + " points · streak of " + streak())
                        .orElse("☆☆☆ The treasure got away");
    }

    private Optional<Records.Best> win() {
        return records.bestOn(Origin.daily(date));
    }
}
