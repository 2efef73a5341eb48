package koban.player.hud;

import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.format.text.Numbers;
import koban.player.attempt.Attempt;
import koban.player.attempt.Score;
import koban.player.effects.Animator;
import koban.player.parts.Choice;
import koban.player.parts.Controls;
import koban.player.parts.Stars;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.event.Defeat;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** How the game ended, in place of the sidebar, so that the revealed map stays in full view. */
public final class ResultPanel extends JPanel {
    private final Animator animator;
    private final LogLine outcome;
    private final Stars stars = new Stars(52, 0);
    private final JLabel nextStar = Widgets.muted(" ");
    private final JLabel bestRoute = new JLabel("Looking for the best route…");

    /** The score is null where none counts: after a defeat, and in a race. */
    public ResultPanel(Attempt run, @Nullable Score score, String note, List<Choice> choices, Animator animator) {
        super(new MigLayout("insets 14, wrap, gap 6, fillx", "[0:256, fill, grow]"));
        this.animator = animator;
        setName("Result");
        outcome = outcome(run);
        JLabel title = centred(Widgets.title(outcome.text()));
        title.setName("Outcome");
        add(centred(new JLabel(outcome.sprite().icon(score == null ? 110 : 64))));
        add(title);
        if (score == null) {
            add(Widgets.paragraph(epilogue(run), Ink.MUTED), "wmin 0, w 100");
        } else {
            add(stars);
            add(centred(nextStar));
            add(table(score));
        }
        if (!note.isEmpty()) {
            JTextArea noted = Widgets.paragraph(note, Ink.GOLD);
            noted.setName("Note");
            add(noted, "wmin 0, w 100");
        }
        PlayerView view = run.game().view();
        String whose = run.isRace()
                ? "Dotted: the racers' trails"
                : "Dotted: your trail, " + Numbers.counted(view.steps(), "step");
        add(new JLabel(whose, Icons.of(MaterialDesignD.DOTS_HORIZONTAL), SwingConstants.LEADING), "gaptop push");
        bestRoute.setName("Best route");
        bestRoute.setIcon(Icons.of(MaterialDesignA.ARROW_RIGHT));
        add(bestRoute, "gapbottom 6");
        choices.forEach(choice -> add(Controls.button(choice), "hmin 36"));
    }

    /** A few words for how the game ended. */
    public String title() {
        return outcome.text();
    }

    public Sprite emblem() {
        return outcome.sprite();
    }

    private static LogLine outcome(Attempt run) {
        if (run.isRace()) {
            return run.winner()
                    .map(seat -> run.racers().get(seat).avatar())
                    .map(avatar -> new LogLine(avatar.sprite(), avatar.title() + " wins!"))
                    .orElse(new LogLine(Art.SKULL, "Nobody found it"));
        }
        Defeat defeat = run.game().view().defeat();
        if (defeat == null) {
            return new LogLine(Art.TREASURE, "Treasure found!");
        }
        return new LogLine(defeat == Defeat.TIME ? Art.HOURGLASS : Art.SKULL, GameWords.defeat(defeat));
    }

    public void showStars(int won, String toNext) {
        stars.show(won, animator.start(stars, 1100));
        nextStar.setText(toNext);
    }

    public void showBestRoute(String words) {
        bestRoute.setText(words);
    }

    private static String epilogue(Attempt run) {
        PlayerView view = run.game().view();
        if (run.isRace()) {
            return run.winner().isPresent()
                    ? "First on the treasure, after " + Numbers.counted(view.steps(), "step") + "."
                    : "Every racer is out.";
        }
        int away = view.at().stepsTo(run.game().treasure());
        return (away <= 3 ? "So close! " : "") + "The treasure lay " + Numbers.counted(away, "step") + " away.";
    }

    private static JPanel table(Score score) {
        JPanel table = Widgets.card(new MigLayout("insets 8 12 8 12, wrap 2, gap 4 2, fillx", "[grow][right]"));
        for (Score.Line line : score.lines()) {
            table.add(new JLabel(line.what()), "wmin 0");
            table.add(new JLabel(Numbers.grouped(line.points())));
        }
        JLabel total = Widgets.heading(Numbers.grouped(score.total()));
        total.setName("Score");
        table.add(Widgets.heading("Score"));
        table.add(total);
        return table;
    }

    private static JLabel centred(JLabel label) {
        label.setHorizontalAlignment(SwingConstants.CENTER);
        return label;
    }
}
