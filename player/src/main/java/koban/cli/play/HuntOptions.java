package koban.cli.play;

import java.util.List;
import koban.fields.Field;
import koban.fields.Range;
import koban.fields.WholeType;
import koban.format.text.Numbers;
import koban.live.bots.PracticeBots;
import koban.map.Limits;
import koban.map.LiveSettings;
import koban.stream.HuntTuning;
import koban.stream.ShowOptions;
import koban.stream.host.Interval;
import koban.stream.picture.PictureLayout;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code live} that stand for the controls of its window. */
final class HuntOptions {
    @Option(
            names = "--bots",
            paramLabel = "N",
            description = "Practice bots, up to " + PracticeBots.MOST + ". A window with a local chat has a few.")
    private @Nullable Integer bots;

    @Option(
            names = "--repeat",
            paramLabel = "SECONDS",
            description = "Count down so long to the first hunt, and to another whenever one ends.")
    private @Nullable Integer pause;

    @Option(names = "--chests", paramLabel = "N[-N]", description = "The chests of a hunt, such as 4 or 3-5.")
    private @Nullable String chests;

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "How long a hunt lasts.")
    private @Nullable Integer timeLimit;

    @Option(names = "--clue-every", paramLabel = "SECONDS", description = "The time between clues.")
    private @Nullable Integer clueEvery;

    @Option(
            names = "--buried-for",
            paramLabel = "SECONDS",
            description = "How long a chest stays buried. With 0, all can be claimed at once.")
    private @Nullable Integer buriedFor;

    @Option(names = "--claim-radius", paramLabel = "TILES", description = "How near a villager claims a chest.")
    private @Nullable Integer claimRadius;

    @Option(names = "--beacon-range", paramLabel = "TILES", description = "How near a villager lights a chest.")
    private @Nullable Integer beaconRange;

    @Option(names = "--speed", paramLabel = "TILES", description = "How far a villager walks in a second.")
    private @Nullable Integer speed;

    @Option(
            names = "--layout",
            paramLabel = "NAME",
            description = "The picture: ${COMPLETION-CANDIDATES}. That of last time by default.")
    private @Nullable PictureLayout layout;

    @Option(names = "--mute", description = "Begin with the sound off.")
    private boolean mute;

    /** Throws {@link IllegalArgumentException}, with a sentence for the user, where one is out of range. */
    ShowOptions checked() {
        require("--bots", bots, new Range(0, PracticeBots.MOST));
        require("--repeat", pause, Interval.PAUSE);
        HuntTuning tuning = chests == null ? HuntTuning.NONE : HuntTuning.NONE.with(LiveSettings.CHESTS, span(chests));
        tuning = tuned(tuning, "--time-limit", LiveSettings.TIME_LIMIT, timeLimit);
        tuning = tuned(tuning, "--clue-every", LiveSettings.CLUE_EVERY, clueEvery);
        tuning = tuned(tuning, "--buried-for", LiveSettings.BURIED_FOR, buriedFor);
        tuning = tuned(tuning, "--claim-radius", LiveSettings.CLAIM_RADIUS, claimRadius);
        tuning = tuned(tuning, "--beacon-range", LiveSettings.BEACON_RANGE, beaconRange);
        tuning = tuned(tuning, "--speed", LiveSettings.SPEED, speed);
        return new ShowOptions(tuning, bots, pause, layout, mute);
    }

    private static HuntTuning tuned(
            HuntTuning tuning, String option, Field<LiveSettings, Integer> field, @Nullable Integer value) {
        require(option, value, ((WholeType) field.type()).range());
        return value == null ? tuning : tuning.with(field, value);
    }

    private static void require(String option, @Nullable Integer value, Range range) {
        if (value != null && !range.contains(value)) {
            throw new IllegalArgumentException(option + " must be " + within(range) + ".");
        }
    }

    private static Range span(String text) {
        List<String> ends = List.of(text.strip().split("\\s*[-–,]\\s*", 2));
        long fewest = Numbers.whole(ends.get(0));
        long most = Numbers.whole(ends.get(ends.size() - 1));
        if (!Limits.LIVE_CHESTS.contains(fewest) || !Limits.LIVE_CHESTS.contains(most) || fewest > most) {
            throw new IllegalArgumentException("--chests must be a number " + within(Limits.LIVE_CHESTS)
                    + ", or the fewest and the most, such as 3-5.");
        }
        return new Range((int) fewest, (int) most);
    }

    private static String within(Range range) {
        return "from " + Numbers.grouped(range.min()) + " to " + Numbers.grouped(range.max());
    }
}
