package koban.stream;

import java.util.function.Consumer;
import koban.stream.host.Interval;
import koban.stream.picture.PictureLayout;

/**
 * How the show looks and sounds, remembered from one evening to the next.
 *
 * @param pause the seconds between hunts that repeat
 */
record ShowChoices(PictureLayout layout, boolean sound, int pause) {
    static final ShowChoices USUAL = new ShowChoices(PictureLayout.FULL, true, 45);

    private static final ChoicesFile<ShowChoices> FILE = new ChoicesFile<>("live-show.json", ShowChoices.class);

    ShowChoices {
        Interval.PAUSE.require("pause", pause);
    }

    static ShowChoices load(Consumer<String> notices) {
        return FILE.load(notices).orElse(USUAL);
    }

    /** Returns at once. */
    void save(Consumer<String> notices) {
        FILE.save(this, notices);
    }

    ShowChoices withLayout(PictureLayout other) {
        return new ShowChoices(other, sound, pause);
    }

    ShowChoices withSound(boolean on) {
        return new ShowChoices(layout, on, pause);
    }

    ShowChoices withPause(int seconds) {
        return new ShowChoices(layout, sound, seconds);
    }
}
