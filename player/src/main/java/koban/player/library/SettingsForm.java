package koban.player.library;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import koban.board.art.Art;
import koban.board.theme.Theme;
import koban.player.effects.Motion;
import koban.player.saves.Preferences;
import koban.prose.GameWords;

/** Theme, size, sound and motion. Each change is kept and takes effect at once. */
public final class SettingsForm extends FormPage {

    public SettingsForm(Preferences now, Consumer<UnaryOperator<Preferences>> change, Runnable back) {
        super("Settings", Art.COMPASS, back);
        first = addRow(
                "Theme",
                List.of(Theme.values()),
                now.theme(),
                GameWords::name,
                theme -> change.accept(old -> old.withLook(theme, old.size())));
        addRow(
                "Size",
                Preferences.SIZES,
                now.size(),
                size -> size + "%",
                size -> change.accept(old -> old.withLook(old.theme(), size)));
        addRow(
                "Sound",
                List.of(true, false),
                now.sound(),
                on -> on ? "On" : "Off",
                on -> change.accept(old -> old.withSwitches(on, old.motion(), old.shading())));
        addRow(
                "Motion",
                List.of(Motion.values()),
                now.motion(),
                GameWords::name,
                motion -> change.accept(old -> old.withSwitches(old.sound(), motion, old.shading())));
    }
}
