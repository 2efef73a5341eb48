package koban.player.game;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import koban.geometry.Direction;
import koban.player.hud.Sidebar;
import koban.player.parts.Choice;

/** What a person can ask of a game, by key or by button. */
final class PlayerCommands {
    private final AttemptDriver table;
    private final GameHost host;
    private final GameLayout screen;
    private final Walker legs;
    private final Pointer pointer;
    private final Autopilot autopilot;
    private final Finale finale;
    private final LookBack lookBack;
    private final Hinter hinter;
    private final Toolbar toolbar;
    private GameOptions options;

    PlayerCommands(AttemptDriver table, GameHost host, GameOptions options, Autopilot autopilot, JPanel panel) {
        this.table = table;
        this.host = host;
        this.options = options;
        this.autopilot = autopilot;
        screen = new GameLayout(table, host.teaches(), direction -> step(direction, false), () -> buy(false));
        legs = new Walker(table, screen::warn);
        lookBack = new LookBack(table, screen);
        hinter = new Hinter(table, screen);
        pointer = new Pointer(
                table,
                screen,
                way -> {
                    panel.requestFocusInWindow();
                    autopilot.stopWatching();
                    legs.walk(way);
                },
                lookBack::clicked);
        finale = new Finale(table, screen, host, lookBack, panel::requestFocusInWindow);
        toolbar = new Toolbar(table.run(), screen.pointedAt, this);
        screen.fill(panel, toolbar);
        List.of(screen, legs, pointer, hinter, finale).forEach(table::listen);
        apply(options);
    }

    void apply(GameOptions changed) {
        options = changed;
        screen.animator.setMotion(changed.motion());
        screen.sounds.setOn(changed.sound());
        screen.field.shade(changed.shading());
        toolbar.show(changed);
    }

    void showHidden(boolean shown) {
        screen.field.showHidden(shown);
    }

    /** Takes the choice of a scene or of the result that has this key, and says whether there was one. */
    boolean choose(int key) {
        if (screen.stage.isMenuOpen()) {
            return screen.stage.press(key);
        }
        boolean chosen = screen.stage.press(key) || finale.press(key);
        if (chosen) {
            autopilot.stopWatching();
        }
        return chosen;
    }

    void step(Direction direction, boolean held) {
        if (table.isLive()) {
            autopilot.stopWatching();
            legs.step(direction, held);
        }
    }

    void point(Direction direction) {
        if (table.isLive()) {
            pointer.nudge(direction);
        } else {
            lookBack.shift(direction.dx() + direction.dy());
        }
    }

    void hint() {
        if (table.isLive()) {
            hinter.ask();
        }
    }

    void showSlip() {
        lookBack.showSlip();
    }

    /** Walks to the tile pointed at, or else looks again at a chest underfoot. */
    void confirm() {
        if (table.isLive() && !screen.stage.isVisible() && !pointer.walk()) {
            screen.stage.reopen();
        }
    }

    void mark() {
        if (table.isLive() && !screen.stage.isVisible()) {
            pointer.mark();
        }
    }

    void buy(boolean all) {
        if (table.isLive()) {
            legs.buy(all ? table.view().buyableEnergy() : Sidebar.usualPurchase(table.view()));
        }
    }

    void undo() {
        table.run().undone().ifPresent(table::jumpTo);
    }

    void scroll(int pages) {
        screen.scroll(pages);
    }

    void zoom(int notches) {
        screen.field.zoom(notches);
    }

    void pause() {
        if (screen.stage.isMenuOpen()) {
            screen.resume();
            return;
        }
        List<Choice> choices = new ArrayList<>(
                List.of(Choice.of(KeyEvent.VK_R, "Start over", () -> host.startOver(table.run(), table::again))));
        choices.addAll(host.menu());
        screen.openPause(choices);
    }

    /** Closes whatever is open, or else pauses. */
    void back() {
        if (!screen.stage.dismiss() && !pointer.drop()) {
            pause();
        }
    }

    void pack() {
        if (screen.stage.isMenuOpen()) {
            screen.resume();
        } else {
            screen.openPack();
        }
    }

    void switchShading() {
        apply(new GameOptions(options.sound(), options.motion(), !options.shading()));
        host.switched(options);
    }

    void switchSound() {
        apply(new GameOptions(!options.sound(), options.motion(), options.shading()));
        host.switched(options);
    }
}
