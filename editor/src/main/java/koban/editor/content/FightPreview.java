package koban.editor.content;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import koban.analysis.bots.TrialFight;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.board.widgets.Background;
import koban.board.widgets.Buttons;
import koban.board.widgets.LastResort;
import koban.board.widgets.Widgets;
import koban.content.Guardian;
import koban.content.Guardians;
import koban.map.Settings;
import koban.player.scenes.ScenePreviews;
import koban.prose.GameWords;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.Step;
import koban.rules.action.Action;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A guardian's fight, which the designer can try, with what it costs a good player; and the rows for its round and look. */
final class FightPreview extends JPanel {
    private static final int QUIET_MILLIS = 150;

    private final EntryDialog<Guardian> dialog;
    private final JPanel arena = new JPanel(new BorderLayout());
    private final JTextArea cost = Widgets.named(Widgets.paragraph("", Ink.TEXT), "Cost");
    private final Map<Action, JButton> moves = new HashMap<>();
    private final Background worker = new Background();
    private Guardian shown;
    private Game game;

    private FightPreview(EntryDialog<Guardian> dialog) {
        super(new MigLayout("wrap, insets 0, gapy 6", "[500!, fill]"));
        this.dialog = dialog;
        shown = dialog.edited();
        game = TrialFight.begin(dialog.map().settings(), shown, 0);
        add(arena, "h 200!");
        add(Widgets.muted("Try it:"), "split 5, growx 0");
        addMove("Strike", new Action.Strike());
        addMove("Guard", new Action.Guard());
        addMove("Spark", new Action.Cast(0));
        add(Buttons.aside("Start over", this::restart), "growx 0, gapleft push");
        add(Widgets.heading("What it costs a good player"), "gaptop 10");
        add(cost, "wmin 0, hmin 130");
        restart();
        weigh();
    }

    static JComponent beside(EntryDialog<Guardian> dialog) {
        FightPreview preview = new FightPreview(dialog);
        dialog.rows.instead(Guardian.ROUND, preview::addRound).instead(Guardian.LOOK, preview::addLook);
        dialog.form.watch(preview::follow);
        return preview;
    }

    private void follow() {
        if (!dialog.edited().equals(shown)) {
            shown = dialog.edited();
            restart();
            weigh();
        }
    }

    private void weigh() {
        Settings settings = dialog.map().settings();
        Guardian guardian = shown;
        cost.setEnabled(false);
        worker.replaceAfter(
                QUIET_MILLIS,
                () -> FightWords.cost(settings, guardian),
                words -> {
                    cost.setText(words);
                    cost.setEnabled(true);
                },
                LastResort::report);
    }

    private void addMove(String name, Action action) {
        JButton button = Buttons.aside(name, () -> {
            Offer before = game.view().offer();
            Step step = Engine.apply(game, action);
            game = step.game();
            showFight(before, step.events());
        });
        moves.put(action, button);
        add(button, "growx 0");
    }

    private void restart() {
        game = TrialFight.begin(dialog.map().settings(), shown, 0);
        showFight(null, List.of());
    }

    /** Once the fight is over, it is shown as it stood before the last turn, less what that turn took. */
    private void showFight(@Nullable Offer before, List<Event> events) {
        PlayerView view = game.view();
        Offer.Fight fight = (Offer.Fight) Objects.requireNonNull(view.isFighting() ? view.offer() : before);
        int taken = events.stream()
                .mapToInt(event -> event instanceof Event.GuardianHurt hurt ? hurt.damage() : 0)
                .sum();
        moves.forEach((action, button) -> button.setEnabled(view.refusal(action) == null));
        arena.removeAll();
        arena.add(ScenePreviews.fight(
                dialog.map(), view, fight, view.isFighting() ? fight.hp() : fight.hp() - taken, events));
        arena.revalidate();
        arena.repaint();
    }

    private void addRound() {
        dialog.form.add(new JLabel("Round: the moves that it repeats"), "span 2, gaptop 4");
        JPanel grid = new JPanel(new MigLayout("insets 0, gap 3, wrap 4, fillx", "[fill, sg]"));
        for (int place = 0; place < Guardian.MOVES.max(); place++) {
            grid.add(movePicker(place), "wmin 0");
        }
        dialog.form.add(grid, "span 2, growx, wmin 0");
        dialog.form.note(
                () ->
                        "A jab is a light blow and a smash a heavy one. It is wide open while it gathers, and halves a strike while it braces.");
    }

    private Picker movePicker(int place) {
        Supplier<List<String>> round =
                () -> dialog.edited().round().stream().map(Guardian.Move::name).toList();
        Picker picker = new Picker(
                "Move " + (place + 1),
                id -> dialog.rows.set(
                        Guardian.ROUND,
                        Picker.put(round.get(), place, id).stream()
                                .map(Guardian.Move::valueOf)
                                .toList()));
        dialog.form.watch(() -> {
            List<String> now = round.get();
            List<Option> options = new ArrayList<>(Stream.of(Guardian.Move.values())
                    .map(move -> Option.plain(move.name(), GameWords.name(move)))
                    .toList());
            if (place > 0 || now.size() > 1) {
                options.add(Option.plain("", place < now.size() ? "Remove" : "Add…"));
            }
            picker.show(options, place < now.size() ? now.get(place) : "");
            picker.setVisible(place <= now.size());
        });
        return picker;
    }

    private void addLook() {
        Picker picker = new Picker(Guardian.LOOK.label(), id -> dialog.rows.set(Guardian.LOOK, id));
        picker.show(
                Guardians.all().stream()
                        .map(look -> new Option(look.id(), look.name(), "", Art.guardian(look)))
                        .toList(),
                shown.look());
        dialog.form.row(Guardian.LOOK.label(), picker);
        dialog.form.watch(() -> picker.setEnabled(dialog.edited().image() == null));
    }
}
