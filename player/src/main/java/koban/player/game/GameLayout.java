package koban.player.game;

import java.awt.BorderLayout;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import koban.board.widgets.Widgets;
import koban.geometry.Direction;
import koban.player.attempt.Attempt;
import koban.player.attempt.GameHistory;
import koban.player.effects.Animator;
import koban.player.hud.HintBar;
import koban.player.hud.ResultPanel;
import koban.player.hud.Sidebar;
import koban.player.parts.Choice;
import koban.player.parts.Controls;
import koban.player.parts.ScenePen;
import koban.player.playfield.Playfield;
import koban.player.scenes.Stage;
import koban.player.sound.Sounds;
import koban.rules.PlayerView;
import koban.rules.event.Event;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Lays out the board, its scenes and what stands around them, and keeps them all showing the table's run. */
final class GameLayout implements AttemptDriver.Listener {
    final Animator animator = new Animator();
    final Sounds sounds = new Sounds(animator);
    final JLabel pointedAt = Widgets.muted("");
    final Playfield field;
    final Stage stage;

    private final AttemptDriver table;
    private final boolean teaching;
    final HintBar strip = new HintBar();
    private final JPanel side = new JPanel(new BorderLayout());
    private final JPanel under = new JPanel(new BorderLayout());
    private final Sidebar sidebar;
    private final JComponent scrollingSidebar;

    GameLayout(AttemptDriver table, boolean teaching, Consumer<Direction> step, Runnable buy) {
        this.teaching = teaching;
        this.table = table;
        field = new Playfield(table.run(), animator);
        stage = new Stage(animator, table::perform);
        sidebar = new Sidebar(animator, step, buy, this::openPack);
        scrollingSidebar = Controls.scrolling(sidebar);
        pointedAt.setName("Pointed at");
        pointedAt.setHorizontalAlignment(SwingConstants.CENTER);
        showBeside(null);
    }

    void fill(JPanel panel, JComponent toolbar) {
        JPanel page = new JPanel(
                new MigLayout("insets 0, gap 0, fill", "[0:0, grow, fill][286!, fill]", "[][0:0, grow, fill][][]"));
        page.add(toolbar, "cell 0 0, wmin 0");
        page.add(field, "cell 0 1, w 0:0:, h 0:0:");
        page.add(under, "cell 0 2, wmin 0, hmin pref");
        page.add(strip, "cell 0 3, wmin 0");
        page.add(side, "cell 1 0 1 4, growy, h 0:0:");
        JPanel layers = new JPanel(new BorderLayout()) {
            @Override
            public boolean isOptimizedDrawingEnabled() {
                return !stage.isVisible();
            }

            @Override
            public void doLayout() {
                super.doLayout();
                page.doLayout();
                stage.setRooms(List.of(field.getBounds(), new Rectangle(side.getX(), getHeight()), page.getBounds()));
            }
        };
        layers.add(stage);
        // The later one alone is laid out as the centre, and lies beneath.
        layers.add(page);
        panel.setLayout(new BorderLayout());
        panel.add(layers);
    }

    /** Puts a result in place of the sidebar, or with null brings the sidebar back. */
    void showBeside(@Nullable ResultPanel result) {
        if (result != null || scrollingSidebar.getParent() == null) {
            side.removeAll();
            side.add(result == null ? scrollingSidebar : result);
            side.revalidate();
            side.repaint();
        }
    }

    /** Puts something between the board and the coach's line, or with null takes it away. */
    void showUnder(@Nullable JComponent review) {
        under.removeAll();
        if (review != null) {
            under.add(review);
        }
        under.revalidate();
    }

    void warn(StepWarning warning) {
        stage.stepAside();
        strip.warn(warning.sprite(), warning.text());
        if (warning.cry().isEmpty()) {
            sounds.refused();
        } else {
            sounds.warned();
            field.exclaim(warning.cry(), ScenePen.RED);
        }
    }

    /** Has the coach speak, in place of any hint or sign. */
    void advise() {
        field.note(strip.advise(table.run(), teaching, field.isShaded()));
    }

    void scroll(int pages) {
        if (stage.isMenuOpen()) {
            stage.scroll(pages);
        } else if (side.getComponent(0) instanceof ResultPanel result) {
            result.scroll(pages);
        } else {
            sidebar.scrollLog(pages);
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
        stage.openPack(table.run().game().map(), table.run().view(), this::resume);
        table.setPaused(true);
    }

    void resume() {
        stage.closeMenu();
        table.setPaused(false);
    }

    @Override
    public void advanced(Attempt before) {
        Attempt run = table.run();
        GameHistory step = run.history();
        field.advance(run);
        sidebar.show(run, before.viewer() == run.viewer());
        if (step.endsInChoice() || run.game().isOver()) {
            advise();
            present(before.game().view(), step.actor() == run.game().seat() ? step.events() : List.of());
        }
        if (step.actor() == before.viewer()) {
            sounds.follow(step.events());
            if (step.gatePassed() != null) {
                sounds.passedGate();
            }
        }
        if (step.actor() == run.viewer() && step.events().size() == 1 && Walker.gotWarmer(step)) {
            field.exclaim("Warmer!", ScenePen.GOLD);
            sounds.gotWarmer();
        }
    }

    @Override
    public void jumped() {
        field.show(table.run());
        sidebar.show(table.run(), false);
        advise();
        present(table.view(), List.of());
        table.setPaused(false);
    }

    @Override
    public void marked() {
        field.take(table.run());
    }

    private void present(PlayerView before, List<Event> events) {
        Attempt run = table.run();
        if (run.game().isOver() || run.isBotsTurn()) {
            stage.clear();
        } else {
            stage.present(
                    run.game().map(),
                    before,
                    events,
                    table.view(),
                    run.racers().get(run.game().seat()).avatar());
        }
    }
}
