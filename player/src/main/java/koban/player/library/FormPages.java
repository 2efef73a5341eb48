package koban.player.library;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import koban.map.TileMap;
import koban.player.levels.Level;
import koban.player.levels.MapCode;
import koban.player.parts.Choice;
import koban.player.saves.Preferences;
import koban.rules.PlayerView;

/** The pages that the library leads to. Each goes back by its button or by Escape. */
public final class FormPages {
    private FormPages() {}

    public static JComponent randomMap(Consumer<MapCode> play, Runnable back) {
        return new RandomMapForm(play, back);
    }

    public static JComponent liveHunt(List<Level> shipped, Consumer<TileMap> host, Runnable chooseFile, Runnable back) {
        return new LiveHuntForm(shipped, host, chooseFile, back);
    }

    public static JComponent gameWaiting(
            PlayerView game, String why, Runnable resume, Choice startOver, Runnable back) {
        return new GameWaitingForm(game, why, resume, startOver, back);
    }

    public static JComponent settings(Preferences now, Consumer<UnaryOperator<Preferences>> change, Runnable back) {
        return new SettingsForm(now, change, back);
    }
}
