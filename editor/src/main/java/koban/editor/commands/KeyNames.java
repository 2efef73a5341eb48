package koban.editor.commands;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.KeyStroke;
import koban.editor.workbench.Command;

/** Keys as people write them. */
public final class KeyNames {
    static final String CONTROL = SystemInfo.isMacOS ? "Cmd" : "Ctrl";

    private KeyNames() {}

    /** The command's first key, such as "Ctrl+/"; empty where it has none. */
    static String of(Command command) {
        return command.keys().isEmpty() ? "" : of(command.keys().get(0));
    }

    /** The command's name with its key: "Save (Ctrl+S)". */
    public static String titleOf(Command command) {
        return command.name().replace("…", "") + (command.keys().isEmpty() ? "" : " (" + of(command) + ")");
    }

    private static String of(KeyStroke key) {
        String name = switch (key.getKeyCode()) {
            case KeyEvent.VK_SLASH,
                    KeyEvent.VK_COMMA,
                    KeyEvent.VK_MINUS,
                    KeyEvent.VK_EQUALS,
                    KeyEvent.VK_OPEN_BRACKET,
                    KeyEvent.VK_CLOSE_BRACKET -> Character.toString(key.getKeyCode());
            default -> KeyEvent.getKeyText(key.getKeyCode());
        };
        return held(key, InputEvent.CTRL_DOWN_MASK, "Ctrl+")
                + held(key, InputEvent.META_DOWN_MASK, "Cmd+")
                + held(key, InputEvent.ALT_DOWN_MASK, "Alt+")
                + held(key, InputEvent.SHIFT_DOWN_MASK, "Shift+")
                + name;
    }

    private static String held(KeyStroke key, int mask, String name) {
        return (key.getModifiers() & mask) == 0 ? "" : name;
    }
}
