package koban.editor.workbench;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/**
 * Something the designer can ask for. It appears in its menu, the command search and the sheet of shortcuts.
 *
 * @param group commands of one group stand together in their menu, between separators
 * @param checked whether a switch is on; null for a command that is no switch
 */
public record Command(
        Menu menu,
        String group,
        String name,
        Runnable action,
        List<KeyStroke> keys,
        BooleanSupplier enabled,
        @Nullable BooleanSupplier checked) {

    public static Command of(Menu menu, String group, String name, Runnable action) {
        return new Command(menu, group, name, action, List.of(), () -> true, null);
    }

    /**
     * Keys as {@link KeyStroke#getKeyStroke(String)} spells them; {@code ctrl} becomes Cmd on macOS. The first is the one
     * that menus show.
     */
    public Command withKeys(String... strokes) {
        List<KeyStroke> parsed = Arrays.stream(strokes).map(Command::stroke).toList();
        return new Command(menu, group, name, action, parsed, enabled, checked);
    }

    public Command enabledWhen(BooleanSupplier condition) {
        return new Command(menu, group, name, action, keys, condition, checked);
    }

    public Command checkedWhen(BooleanSupplier condition) {
        return new Command(menu, group, name, action, keys, enabled, condition);
    }

    private static KeyStroke stroke(String key) {
        KeyStroke stroke = KeyStroke.getKeyStroke(SystemInfo.isMacOS ? key.replace("ctrl", "meta") : key);
        if (stroke == null || stroke.getKeyEventType() != KeyEvent.KEY_PRESSED) {
            throw new IllegalArgumentException("only a pressed key works under every layout: " + key);
        }
        return stroke;
    }
}
