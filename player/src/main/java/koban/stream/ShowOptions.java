package koban.stream;

import koban.stream.picture.PictureLayout;
import org.jspecify.annotations.Nullable;

/**
 * What the controls start with.
 *
 * @param bots null for a few on the local chat and none in a channel
 * @param pause the seconds between hunts, or null for hunts that do not repeat
 * @param layout null for the one of last time
 * @param muted true for no sound, whatever was chosen last time
 */
public record ShowOptions(
        HuntTuning tuning,
        @Nullable Integer bots,
        @Nullable Integer pause,
        @Nullable PictureLayout layout,
        boolean muted) {
    static final ShowOptions USUAL = new ShowOptions(HuntTuning.NONE, null, null, null, false);
}
