package koban.player.attempt;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_I;
import static java.awt.event.KeyEvent.VK_J;
import static java.awt.event.KeyEvent.VK_K;
import static java.awt.event.KeyEvent.VK_KP_DOWN;
import static java.awt.event.KeyEvent.VK_KP_LEFT;
import static java.awt.event.KeyEvent.VK_KP_RIGHT;
import static java.awt.event.KeyEvent.VK_KP_UP;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;

import java.awt.event.KeyEvent;
import java.util.List;
import koban.geometry.Direction;
import org.jspecify.annotations.Nullable;

/** Four keys to step with. People who race have a set each, so that nobody can take another's turn. */
public enum StepKeys {
    ARROWS("Arrows", VK_UP, VK_LEFT, VK_DOWN, VK_RIGHT),
    WASD("W A S D", VK_W, VK_A, VK_S, VK_D),
    IJKL("I J K L", VK_I, VK_J, VK_K, VK_L),
    DIGITS("8 4 5 6", KeyEvent.VK_8, KeyEvent.VK_4, KeyEvent.VK_5, KeyEvent.VK_6);

    private static final List<Direction> WAYS = List.of(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT);

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<Integer> codes;

    StepKeys(String title, Integer... codes) {
        this.title = title;
        this.codes = List.of(codes);
    }

    public String title() {
        return title;
    }

    public @Nullable Direction direction(int key) {
        int index = codes.indexOf(offTheNumberPad(key));
        return index < 0 ? null : WAYS.get(index);
    }

    private static int offTheNumberPad(int key) {
        return switch (key) {
            case VK_KP_UP -> VK_UP;
            case VK_KP_LEFT -> VK_LEFT;
            case VK_KP_DOWN -> VK_DOWN;
            case VK_KP_RIGHT -> VK_RIGHT;
            default ->
                key >= KeyEvent.VK_NUMPAD0 && key <= KeyEvent.VK_NUMPAD9
                        ? key - KeyEvent.VK_NUMPAD0 + KeyEvent.VK_0
                        : key;
        };
    }
}
