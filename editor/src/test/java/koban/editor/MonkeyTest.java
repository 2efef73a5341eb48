package koban.editor;

import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_2;
import static java.awt.event.KeyEvent.VK_3;
import static java.awt.event.KeyEvent.VK_4;
import static java.awt.event.KeyEvent.VK_7;
import static java.awt.event.KeyEvent.VK_8;
import static java.awt.event.KeyEvent.VK_9;
import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_CLOSE_BRACKET;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_DELETE;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_E;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_EQUALS;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_H;
import static java.awt.event.KeyEvent.VK_I;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_M;
import static java.awt.event.KeyEvent.VK_MINUS;
import static java.awt.event.KeyEvent.VK_N;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_OPEN_BRACKET;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SLASH;
import static java.awt.event.KeyEvent.VK_U;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_V;
import static java.awt.event.KeyEvent.VK_W;
import static java.awt.event.KeyEvent.VK_X;
import static java.awt.event.KeyEvent.VK_Y;
import static java.awt.event.KeyEvent.VK_Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JSlider;
import javax.swing.JTextField;
import koban.map.TileMap;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

/** A thousand seeded actions with the real mouse and keyboard. The base class fails on any fault that they cause. */
class MonkeyTest extends EditorTestCase {
    private static final int ACTIONS = 1000;
    private static final List<Integer> TOOL_KEYS = List.of(
            VK_B,
            VK_B,
            VK_E,
            VK_F,
            VK_L,
            VK_P,
            VK_O,
            VK_A,
            VK_I,
            VK_V,
            VK_R,
            VK_W,
            VK_S,
            VK_C,
            VK_1,
            VK_2,
            VK_3,
            VK_4,
            VK_7,
            VK_8,
            VK_9,
            VK_M,
            VK_G,
            VK_OPEN_BRACKET,
            VK_CLOSE_BRACKET);
    private static final List<Integer> BOARD_KEYS = List.of(
            VK_X, VK_Y, VK_Z, VK_DELETE, VK_ESCAPE, VK_ESCAPE, VK_ESCAPE, VK_UP, VK_LEFT, VK_DOWN, VK_RIGHT, VK_ENTER,
            VK_N, VK_H, VK_U);
    private static final List<Integer> CHORDS =
            List.of(VK_Z, VK_Z, VK_Y, VK_C, VK_X, VK_V, VK_V, VK_A, VK_G, VK_SLASH, VK_EQUALS, VK_MINUS);
    private static final List<String> BUTTONS = List.of(
            "Start",
            "Treasure",
            "Bonus",
            "Penalty",
            "Chest",
            "Locked",
            "Setback",
            "Ruin",
            "Landmark",
            "Sign",
            "Own cost",
            "Move",
            "Mirror top and bottom");

    private final Random random = new Random(4);
    private final List<Runnable> repertoire = new ArrayList<>();

    @Test
    void aThousandActionsBreakNothingAndAreAllUndone() throws IOException {
        TileMap original = startupIn(home()).placeholder();
        start(original);
        resizeWindow(1000, 640);
        // What an earlier test left there would change the run.
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection("3\t4\n"), null);
        learn();

        for (int i = 0; i < ACTIONS; i++) {
            any(repertoire).run();
        }

        assertThat(onEventThread(() -> bench.document().stepsDone())).isGreaterThan(50);
        assertThat(map()).isNotEqualTo(original);
        robot.focusAndWaitForFocusGain(parts.canvas);
        while (onEventThread(() -> bench.document().canUndo())) {
            press(VK_Z, VK_CONTROL);
        }
        assertThat(map()).isEqualTo(original);
        window.requireTitle("test.yaml – Koban");
    }

    private void learn() {
        often(50, () -> dragAnywhere(MouseButton.LEFT_BUTTON, () -> {}));
        often(
                3,
                () -> dragAnywhere(
                        MouseButton.LEFT_BUTTON, () -> press(any(List.of(VK_ESCAPE, VK_X, VK_E, VK_DELETE)))));
        often(
                6,
                () -> robot.pressKeyWhileRunning(
                        any(List.of(VK_SHIFT, VK_CONTROL)), () -> dragAnywhere(MouseButton.LEFT_BUTTON, () -> {})));
        often(4, () -> dragAnywhere(any(List.of(MouseButton.RIGHT_BUTTON, MouseButton.MIDDLE_BUTTON)), () -> {}));
        often(48, () -> press(any(TOOL_KEYS)));
        often(36, () -> press(any(BOARD_KEYS)));
        often(26, () -> press(any(CHORDS), VK_CONTROL));
        often(10, () -> window.toggleButton(any(BUTTONS)).click());
        often(2, this::turnTheWheel);
        often(4, () -> window.tabbedPane("side").selectTab(any(List.of("Map", "Tile", "Tile", "History"))));
        often(7, this::useTheSidePanel);
        often(1, this::resize);
        often(1, this::addTerrain);
        often(1, this::playtest);
    }

    private void often(int weight, Runnable action) {
        repertoire.addAll(Collections.nCopies(weight, action));
    }

    private void dragAnywhere(MouseButton button, Runnable meanwhile) {
        robot.pressMouse(parts.canvas, anywhere(), button);
        for (int moves = random.nextInt(3); moves > 0; moves--) {
            robot.moveMouse(parts.canvas, anywhere());
        }
        meanwhile.run();
        robot.releaseMouse(button);
        robot.waitForIdle();
    }

    private Point anywhere() {
        Dimension size = onEventThread(parts.canvas::getSize);
        return new Point((int) (random.nextDouble() * size.width), (int) (random.nextDouble() * size.height));
    }

    private void turnTheWheel() {
        Point at = anywhere();
        int keys = any(List.of(0, InputEvent.SHIFT_DOWN_MASK, InputEvent.CTRL_DOWN_MASK));
        int notches = random.nextInt(7) - 3;
        act(() -> parts.canvas.dispatchEvent(new MouseWheelEvent(
                parts.canvas,
                MouseEvent.MOUSE_WHEEL,
                0,
                keys,
                at.x,
                at.y,
                0,
                false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL,
                3,
                notches)));
    }

    private void useTheSidePanel() {
        List<Component> controls = new ArrayList<>(robot.finder()
                .findAll(
                        parts.sideTabs,
                        control -> onEventThread(() -> control.isShowing()
                                && control.getName() != null
                                && (control instanceof JTextField
                                        || control instanceof JCheckBox
                                        || control instanceof JSlider))));
        controls.sort(Comparator.comparing(Component::getName));
        double which = random.nextDouble();
        String text = any(List.of("7", "0", "x", "12", "-3", "99999999999"));
        if (!controls.isEmpty()) {
            JComponent control = (JComponent) controls.get((int) (which * controls.size()));
            act(() -> ((JComponent) control.getParent()).scrollRectToVisible(control.getBounds()));
            robot.click(control, new Point(12, 10));
            robot.enterText(control instanceof JTextField ? text : "");
            robot.focusAndWaitForFocusGain(parts.canvas);
        }
    }

    private void resize() {
        press(VK_R, VK_CONTROL);
        DialogFixture dialog = dialog("Resize map");
        dialog.textBox("Width").setText(String.valueOf(8 + random.nextInt(24)));
        dialog.textBox("Height").setText(String.valueOf(8 + random.nextInt(16)));
        dialog.toggleButton(any(List.of("Top left", "Middle", "Bottom", "Right")))
                .click();
        confirm(dialog);
    }

    private void addTerrain() {
        window.button("Add terrain…").click();
        confirm(dialog("Add a terrain"));
    }

    private void confirm(DialogFixture dialog) {
        dialog.button("confirm").click();
        robot.focusAndWaitForFocusGain(parts.canvas);
    }

    private void playtest() {
        press(VK_F5);
        for (int i = 0; i < 4; i++) {
            press(any(List.of(VK_UP, VK_DOWN, VK_LEFT, VK_RIGHT)));
        }
        press(VK_ESCAPE);
        await("the editor", parts.canvas::isFocusOwner);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
