package koban.board.theme;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.KeyboardFocusManager;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes every window's shortcuts work under any layout, by reporting each press as the key of a US keyboard that it
 * stands for. Typed text is left alone, so bind shortcuts to pressed keys, never to typed characters.
 */
final class KeyboardLayouts {
    /** The characters of shortcuts that some layouts type with Shift or AltGr, and the keypad types too. */
    private static final String SYMBOLS = "0123456789+-=/[]";

    /** A US keyboard by scan code, with a space for each key that is the same under all layouts. */
    private static final String US_KEYS = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;   \\ZXCVBNM,./";

    /** Java tells a key's place only in an event's description: as the scan code on Windows, as 8 more under X11. */
    private static final Pattern PLACE = Pattern.compile("rawCode=(\\d+).*scancode=(\\d+)");

    private static final int X11_OFFSET = 8;

    private KeyboardLayouts() {}

    static void translateKeys() {
        KeyboardFocusManager focus = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        focus.addKeyEventDispatcher(event -> {
            KeyEvent meant = event.getID() == KeyEvent.KEY_TYPED ? event : translate(event, scanCode(event));
            if (meant.equals(event)) {
                return false;
            }
            focus.dispatchKeyEvent(meant);
            if (meant.isConsumed()) {
                event.consume();
            }
            return true;
        });
    }

    /** Gives the same event where it needs no change. */
    static KeyEvent translate(KeyEvent event, int scanCode) {
        char place = scanCode > 0 && scanCode < US_KEYS.length() ? US_KEYS.charAt(scanCode) : ' ';
        int held = event.getModifiersEx();
        // The French row of digits has a minus on its 6.
        boolean bareDigit = Character.isDigit(place) && held == 0;
        if (SYMBOLS.indexOf(event.getKeyChar()) >= 0 && !bareDigit) {
            return as(event, KeyEvent.getExtendedKeyCodeForChar(event.getKeyChar()), held & ~typingModifiers(event));
        }
        if (isLatin(event.getExtendedKeyCode())) {
            return as(event, event.getExtendedKeyCode(), held);
        }
        int code = event.getKeyCode();
        boolean foreign = code == KeyEvent.VK_UNDEFINED || code > Character.MAX_VALUE;
        // Punctuation in a letter's place means that the layout has the letter elsewhere.
        boolean byPlace = isLatin(place) ? foreign : place != ' ' && !isLatin(code);
        return byPlace ? as(event, KeyEvent.getExtendedKeyCodeForChar(place), held) : event;
    }

    /** Windows reports AltGr as Ctrl and Alt too, and macOS types with Option. */
    private static int typingModifiers(KeyEvent event) {
        int alt = InputEvent.ALT_GRAPH_DOWN_MASK | InputEvent.ALT_DOWN_MASK;
        return InputEvent.SHIFT_DOWN_MASK
                | (event.isAltGraphDown() || SystemInfo.isMacOS ? alt : 0)
                | (event.isAltGraphDown() && SystemInfo.isWindows ? InputEvent.CTRL_DOWN_MASK : 0);
    }

    private static boolean isLatin(int code) {
        return code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z;
    }

    private static int scanCode(KeyEvent event) {
        Matcher place = PLACE.matcher(event.paramString());
        if (!place.find()) {
            return 0;
        }
        return SystemInfo.isWindows ? Integer.parseInt(place.group(2)) : Integer.parseInt(place.group(1)) - X11_OFFSET;
    }

    private static KeyEvent as(KeyEvent event, int code, int held) {
        return code == event.getKeyCode() && held == event.getModifiersEx()
                ? event
                : new KeyEvent(event.getComponent(), event.getID(), event.getWhen(), held, code, event.getKeyChar());
    }
}
