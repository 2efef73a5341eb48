package koban.player.game;

import java.awt.BorderLayout;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import koban.board.widgets.Widgets;
import koban.map.Direction;
import koban.player.effects.Animator;
import koban.player.field.Field;
import koban.player.hud.Sidebar;
import koban.player.hud.Strip;
import koban.player.parts.Choice;
import koban.player.parts.Controls;
import koban.player.parts.Pen;
import koban.player.run.History;
import koban.player.run.Run;
import koban.player.scenes.Stage;
import koban.player.sound.Sounds;
import koban.rules.Event;
import koban.rules.PlayerView;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Lays out the board, its scenes and what stands around them, and keeps them all showing the table's run. */
final class Screen implements Table.Listener {
    final Animator animator = new Animator();
    final Sounds sounds = new Sounds(animator);
    final JLabel pointedAt = Widgets.muted("");
    final Field field;
    final Stage stage;

    private final Table table;
    final Strip strip = new Strip();
    private final JPanel side = new JPanel(new BorderLayout());
    private final Sidebar sidebar;
    private final JComponent scrollingSidebar;

    Screen(Table table, Consumer<Direction> step, Runnable buy) {
        this.table = table;
        field = new Field(table.run(), animator);
        stage = new Stage(animator, table::perform);
        sidebar = new Sidebar(animator, step, buy, this::openPack);
        scrollingSidebar = Controls.scrolling(sidebar);
        pointedAt.setName("Pointed at");
        pointedAt.setHorizontalAlignment(SwingConstants.CENTER);
        showBeside(null);
    }

    void fill(JPanel panel, JComponent toolbar) {
        JPanel board = new JPanel() {
            @Override
            public boolean isOptimizedDrawingEnabled() {
                return !stage.isVisible();
            }

            @Override
            public void doLayout() {
                stage.setSize(getSize());
                field.setSize(getSize());
            }
        };
        board.add(stage);
        board.add(field);
        panel.setLayout(
                new MigLayout("insets 0, gap 0, fill", "[0:0, grow, fill][286!, fill]", "[][0:0, grow, fill][]"));
        panel.add(toolbar, "cell 0 0, wmin 0");
        panel.add(board, "cell 0 1, wmin 0, hmin 0, w 0, h 0");
        panel.add(strip, "cell 0 2, wmin 0");
        panel.add(side, "cell 1 0 1 3, growy, hmin 0, h 0");
    }

    /** Puts a result in place of the sidebar, or with null brings the sidebar back. */
    void showBeside(@Nullable JComponent result) {
        if (result != null || scrollingSidebar.getParent() == null) {
            side.removeAll();
            side.add(result == null ? scrollingSidebar : Controls.scrolling(result));
            side.revalidate();
            side.repaint();
        }
    }

    void warn(Warning warning) {
        strip.warn(warning.sprite(), warning.text());
        if (warning.cry().isEmpty()) {
            sounds.refused();
        } else {
            sounds.warned();
            field.exclaim(warning.cry(), Pen.RED);
        }
    }

    void plan(long cost) {
        sidebar.plan(cost);
    }

    void openPause(List<Choice> choices) {
        stage.openPause(choices, this::resume);
        table.setPaused(true);
    }

    void openPack() {
        stage.openPack(table.run().view(), this::resume);
        table.setPaused(true);
    }

    void resume() {
        stage.closeMenu();
        table.setPaused(false);
    }

    @Override
    public void advanced(Run before) {
        Run run = table.run();
        History step = run.history();
        field.advance(run);
        sidebar.show(run, before.viewer() == run.viewer());
        if (step.endsInChoice() || run.game().isOver()) {
            strip.advise(run);
            present(before.game().view(), step.actor() == run.game().seat() ? step.events() : List.of());
        }
        if (step.actor() == before.viewer()) {
            sounds.follow(step.events());
        }
        if (step.actor() == run.viewer() && step.events().size() == 1 && Legs.gotWarmer(step)) {
            field.exclaim("Warmer!", Pen.GOLD);
            sounds.gotWarmer();
        }
    }

    @Override
    public void jumped() {
        field.show(table.run());
        sidebar.show(table.run(), false);
        strip.advise(table.run());
        present(table.view(), List.of());
        table.setPaused(false);
    }

    @Override
    public void marked() {
        field.take(table.run());
    }

    private void present(PlayerView before, List<Event> events) {
        Run run = table.run();
        if (run.game().isOver() || run.isBotsTurn()) {
            stage.clear();
        } else {
            stage.present(
                    before,
                    events,
                    table.view(),
                    run.racers().get(run.game().seat()).avatar());
        }
    }
}
