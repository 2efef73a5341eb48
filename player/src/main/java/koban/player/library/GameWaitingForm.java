package koban.player.library;

import java.awt.event.KeyEvent;
import javax.swing.KeyStroke;
import koban.board.Scene;
import koban.board.art.Art;
import koban.board.widgets.Widgets;
import koban.format.text.Numbers;
import koban.player.parts.Choice;
import koban.player.parts.Controls;
import koban.rules.Game;

/** Asks before an unfinished game is given up for a new one. */
public final class GameWaitingForm extends FormPage {

    public GameWaitingForm(Game game, String why, Runnable resume, Choice startOver, Runnable back) {
        super("Continue or start over?", Art.HOURGLASS, back);
        String state = Numbers.counted(game.view().steps(), "step") + " in, "
                + Numbers.grouped(game.view().energy()) + " energy";
        first = Controls.button(
                Choice.of(KeyEvent.VK_ENTER, "Continue it", resume).priced(state));
        card.add(new Thumbnail(Scene.of(game)), "span, growx, w 520, h 60:200:200");
        card.add(Widgets.heading(game.map().settings().name()), "span, growx, w 0:0:");
        card.add(Widgets.muted(why + "Starting over ends your unfinished game."), "span");
        card.add(first, "span, split 2, growx, sg");
        card.add(Controls.button(startOver), "growx, sg");
        registerKeyboardAction(
                press -> startOver.action().run(),
                KeyStroke.getKeyStroke(startOver.key(), 0),
                WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    }
}
