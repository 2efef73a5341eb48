package koban.player.hud;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.format.text.Numbers;
import koban.player.attempt.Attempt;
import koban.player.attempt.Debrief;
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

/** How the game ended, in place of the sidebar, so that the board stays in full view. */
public final class ResultPanel extends JPanel {
    private final Animator animator;
    private final LogLine outcome;
    private final JScrollPane pane;
    private final Stars stars = new Stars(52, 0);
    private final JLabel nextStar = Widgets.muted(" ");
    private final JLabel bestRoute = new JLabel();
    private final JLabel routeTerms = Widgets.styled(
            new JLabel("It knows all, and opens no chest"), "font: -1; foreground: " + Ink.MUTED.style());
    private final JPanel reasons = Controls.panel("insets 0, wrap 2, gap 6 4, fillx", "[][0:0, grow, fill]");

    /** The score is null where none counts: after a defeat, and in a race. */
    public ResultPanel(Attempt run, @Nullable Score score, String note, List<Choice> choices, Animator animator) {
        super(new MigLayout("insets 0, wrap, gap 0, fill", "[0:0, fill, grow]", "[0:0, fill, grow][]"));
        JPanel story =
                new JPanel(new MigLayout("insets 14 14 0 14, wrap, gap 6, fillx, hidemode 3", "[0:256, fill, grow]"));
        this.animator = animator;
        setName("Result");
        outcome = outcome(run);
        JLabel title = centred(Widgets.title(outcome.text()));
        title.setName("Outcome");
        if (score == null) {
            story.add(centred(new JLabel(outcome.sprite().icon(96))));
        }
        story.add(title, "wmin 0");
        if (score == null) {
            story.add(Widgets.named(Widgets.paragraph(epilogue(run), Ink.TEXT), "Epilogue"), "wmin 0, w 100");
            story.add(reasons, "wmin 0");
        } else {
            story.add(stars);
            nextStar.setVisible(!run.view().hasMounds());
            story.add(centred(nextStar));
            story.add(reasons, "wmin 0");
            story.add(table(score));
        }
        if (!note.isEmpty()) {
            JTextArea noted = Widgets.paragraph(note, Ink.GOLD);
            noted.setName("Note");
            story.add(noted, "wmin 0, w 100");
        }
        PlayerView view = run.game().view();
        String whose = run.isRace()
                ? "Dotted: the racers' trails"
                : "Dotted: your trail, " + Numbers.counted(view.steps(), "step");
        JLabel trail = new JLabel(whose, Icons.of(MaterialDesignD.DOTS_HORIZONTAL), SwingConstants.LEADING);
        trail.setVisible(!run.offersHints());
        bestRoute.setName("Best route");
        bestRoute.setIcon(Icons.of(MaterialDesignA.ARROW_RIGHT));
        bestRoute.setVisible(false);
        routeTerms.setVisible(false);
        story.add(trail);
        story.add(bestRoute, "wmin 0, gapbottom 0");
        story.add(routeTerms, "wmin 0, gaptop 0");
        // In a low window the story scrolls, and the ways on stay in sight.
        pane = Controls.scrolling(story);
        add(pane, "w 0:0:, h 0:0:");
        add(buttons(choices), "wmin 0, hmin pref");
    }

    /** Short choices stand in pairs, which leaves room for whatever the host adds. */
    private static JPanel buttons(List<Choice> choices) {
        JPanel panel = Controls.panel(
                "insets 12 14 10 14, gap 6, wrap 2, fillx", "[0:0, fill, grow, sg][0:0, fill, grow, sg]");
        boolean second = false;
        for (int i = 0; i < choices.size(); i++) {
            boolean first = !second && i + 1 < choices.size() && isShort(choices.get(i)) && isShort(choices.get(i + 1));
            panel.add(
                    Controls.button(choices.get(i)), first || second ? "hmin 36, wmin 0" : "hmin 36, wmin 0, spanx 2");
            second = first;
        }
        return panel;
    }

    private static boolean isShort(Choice choice) {
        return choice.key() != KeyEvent.VK_ENTER
                && choice.price().isEmpty()
                && choice.label().length() <= 7;
    }

    /** Down for a positive number. */
    public void scroll(int pages) {
        Controls.turnPages(pane, pages);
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
                    .map(seat -> run.racers().get(seat))
                    .map(racer -> new LogLine(racer.avatar().sprite(), racer.title() + " wins!"))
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

    /** After a win each star with its reason, and after a loss where the win slipped away. */
    public void showDebrief(Debrief debrief) {
        stars.show(debrief.starsEarned(), animator.start(stars, 1100));
        for (Debrief.Star star : debrief.stars()) {
            addReason(
                    star.earned() ? Art.STAR : Art.NO_STAR,
                    star.earned() ? "Star won" : "Star missed",
                    star.why(),
                    star.earned() ? Ink.TEXT : Ink.MUTED);
        }
        if (debrief.stars().isEmpty()) {
            addReason(Art.COMPASS, "Looking back", Hindsight.luck(debrief), Ink.GOLD);
        }
        reasons.revalidate();
    }

    private void addReason(Sprite sprite, String name, String text, Ink ink) {
        reasons.add(Widgets.named(new JLabel(sprite.icon(20)), name), "top");
        reasons.add(Widgets.paragraph(text, ink), "w 0:230:");
    }

    public void showBestRoute(String words) {
        bestRoute.setText(words);
        bestRoute.setVisible(true);
        routeTerms.setVisible(true);
    }

    private static String epilogue(Attempt run) {
        PlayerView view = run.game().view();
        if (run.isRace()) {
            return run.winner().isPresent()
                    ? "First on the treasure, after " + Numbers.counted(view.steps(), "step") + "."
                    : "Every racer is out.";
        }
        return Hindsight.loss(run.history(), Objects.requireNonNull(view.defeat()));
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
