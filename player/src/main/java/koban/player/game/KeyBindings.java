package koban.player.game;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import koban.geometry.Direction;
import koban.player.attempt.Attempt;
import koban.player.attempt.StepKeys;
import org.jspecify.annotations.Nullable;

/** The keyboard. A scene's keys come before the game's own. */
final class KeyBindings {
    private static final int SHORTCUT = InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK;
    private static final Set<Integer> ZOOM_KEYS =
            Set.of(KeyEvent.VK_PLUS, KeyEvent.VK_EQUALS, KeyEvent.VK_MINUS, KeyEvent.VK_0);

    private final PlayerCommands commands;
    private final AttemptDriver table;
    private final boolean ownsEscape;
    /** The key that is down, by which a repeat is told from a second press. */
    private int down = KeyEvent.VK_UNDEFINED;

    KeyBindings(PlayerCommands commands, AttemptDriver table, boolean ownsEscape) {
        this.table = table;
        this.commands = commands;
        this.ownsEscape = ownsEscape;
    }

    /** Says whether the key was the game's. */
    boolean handle(KeyEvent event) {
        int key = event.getKeyCode();
        if (event.getID() == KeyEvent.KEY_RELEASED) {
            forget();
        }
        if (event.getID() != KeyEvent.KEY_PRESSED || event.isAltDown() || key == KeyEvent.VK_SHIFT) {
            return false;
        }
        boolean held = key == down;
        down = key;
        if ((event.getModifiersEx() & SHORTCUT) != 0) {
            return key == KeyEvent.VK_Z
                    ? command(KeyEvent.VK_U, false)
                    : ZOOM_KEYS.contains(key) && command(key, false);
        }
        int plain = key == KeyEvent.VK_SPACE ? KeyEvent.VK_ENTER : key;
        // A held key must not run on through one scene's choice after another.
        if (!held && commands.choose(plain)) {
            return true;
        }
        Attempt run = table.run();
        Direction direction = direction(plain, run.keysToMove());
        if (direction == null) {
            boolean anothers = direction(plain, run.keysInUse()) != null;
            return anothers || (held && isOnce(plain)) || command(plain, event.isShiftDown());
        }
        if (event.isShiftDown()) {
            commands.point(direction);
        } else {
            commands.step(direction, held);
        }
        return true;
    }

    void forget() {
        down = KeyEvent.VK_UNDEFINED;
    }

    private static boolean isOnce(int key) {
        return key == KeyEvent.VK_ENTER
                || key == KeyEvent.VK_P
                || key == KeyEvent.VK_I
                || key == KeyEvent.VK_C
                || key == KeyEvent.VK_M;
    }

    private boolean command(int key, boolean shift) {
        Runnable command = switch (key) {
            case KeyEvent.VK_ENTER -> commands::confirm;
            case KeyEvent.VK_M -> commands::mark;
            case KeyEvent.VK_H -> commands::switchShading;
            case KeyEvent.VK_T -> commands::hint;
            case KeyEvent.VK_B -> commands::showSlip;
            case KeyEvent.VK_V -> commands::switchSound;
            case KeyEvent.VK_E -> () -> commands.buy(shift);
            case KeyEvent.VK_I, KeyEvent.VK_C -> commands::pack;
            case KeyEvent.VK_U, KeyEvent.VK_BACK_SPACE -> commands::undo;
            case KeyEvent.VK_P, KeyEvent.VK_PAUSE, KeyEvent.VK_F1 -> commands::pause;
            case KeyEvent.VK_ESCAPE -> ownsEscape ? commands::back : null;
            case KeyEvent.VK_PLUS, KeyEvent.VK_EQUALS -> () -> commands.zoom(1);
            case KeyEvent.VK_MINUS -> () -> commands.zoom(-1);
            case KeyEvent.VK_PAGE_UP -> () -> commands.scroll(-1);
            case KeyEvent.VK_PAGE_DOWN -> () -> commands.scroll(1);
            case KeyEvent.VK_0 -> () -> commands.zoom(0);
            default -> null;
        };
        if (command != null) {
            command.run();
        }
        return command != null;
    }

    private static @Nullable Direction direction(int key, List<StepKeys> sets) {
        return sets.stream()
                .map(keys -> keys.direction(key))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
