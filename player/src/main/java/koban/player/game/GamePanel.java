package koban.player.game;

import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.HierarchyEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import koban.board.art.AvatarLook;
import koban.board.widgets.Widgets;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.Racer;
import koban.player.effects.Motion;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;
import org.jspecify.annotations.Nullable;

/**
 * A whole game on one map, for any window to embed. It writes no file: what is to be kept, it tells its {@link GameHost}.
 * It takes the keyboard when it is shown, and stands still while it is not. For the event thread.
 */
public final class GamePanel extends JPanel {
    private final AttemptDriver table;
    private final Autopilot autopilot;
    private final PlayerCommands commands;
    private final KeyBindings keys;
    private final List<Runnable> listeners = new ArrayList<>();

    public GamePanel(Attempt run, GameOptions options, GameHost host) {
        this(run, options, host, true);
    }

    private GamePanel(Attempt run, GameOptions options, GameHost host, boolean ownsEscape) {
        table = new AttemptDriver(run);
        autopilot = new Autopilot(table);
        // The host hears first, so that it has saved a last action before it is told of the end.
        table.listen(new Reporter(host));
        commands = new PlayerCommands(table, host, options, autopilot, this);
        keys = new KeyBindings(commands, table, ownsEscape);
        table.listen(new Clock(table));
        table.listen(autopilot);
        Widgets.named(this, "Game");
        setFocusable(true);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent lost) {
                keys.forget();
            }
        });
        addHierarchyListener(change -> {
            if ((change.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                table.setInView(isShowing());
                SwingUtilities.invokeLater(this::requestFocusInWindow);
            }
        });
        table.jumpTo(run);
    }

    /** A muted game with undo, on a map that is not {@link Unplayable}. It leaves Escape to the window around it. */
    public static GamePanel playtest(TileMap map, long seed, Loadout loot) {
        Attempt run = Attempt.start(map, seed, List.of(Racer.person(AvatarLook.NINJA)), loot, true);
        return new GamePanel(run, new GameOptions(false, Motion.FULL, false), new GameHost() {}, false);
    }

    public Game game() {
        return table.run().game();
    }

    /** Every tile that the avatar has stood on, in order. */
    public List<Pos> trail() {
        return table.run().history().trail(table.run().viewer());
    }

    /** Calls back after every action, step back and restart. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public void restart(long seed) {
        table.restart(seed);
        requestFocusInWindow();
    }

    /** Starts over with the treasure under one of the map's mounds, as will every restart. Null leaves it to the seed. */
    public void bury(@Nullable Pos mound) {
        table.bury(mound);
        requestFocusInWindow();
    }

    /** Shows the treasure, and the bonuses and penalties that the player has not found. */
    public void showHidden(boolean shown) {
        commands.showHidden(shown);
        requestFocusInWindow();
    }

    /**
     * Lets a driver play at a pace that can be followed. It is asked off the event thread, once for each action, until
     * it has none to give or the player takes over.
     */
    public void watch(Function<PlayerView, Optional<Action>> driver) {
        autopilot.watch(driver);
    }

    /** Holds the clock and the bots while a dialog lies over the game. */
    public void setCovered(boolean covered) {
        table.setInView(!covered && isShowing());
    }

    public void setOptions(GameOptions options) {
        commands.apply(options);
    }

    @Override
    protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
        return (condition == WHEN_ANCESTOR_OF_FOCUSED_COMPONENT && keys.handle(event))
                || super.processKeyBinding(stroke, event, condition, pressed);
    }

    private final class Reporter implements AttemptDriver.Listener {
        private final GameHost host;

        Reporter(GameHost host) {
            this.host = host;
        }

        @Override
        public void advanced(Attempt before) {
            jumped();
        }

        @Override
        public void marked() {
            host.changed(table.run());
        }

        @Override
        public void jumped() {
            host.changed(table.run());
            listeners.forEach(Runnable::run);
        }
    }
}
