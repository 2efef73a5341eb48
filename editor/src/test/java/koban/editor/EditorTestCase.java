package koban.editor;

import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;
import koban.editor.workbench.Menu;
import koban.editor.workbench.Workbench;
import koban.format.MapFile;
import koban.map.TileMap;
import koban.testing.GuiTestCase;
import org.assertj.swing.core.GenericTypeMatcher;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.edt.GuiActionRunnable;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A test of the editor's real window, with a home folder of its own. */
public abstract class EditorTestCase extends GuiTestCase {
    @TempDir
    protected Path folder;

    protected FrameFixture window;
    protected Workbench bench;
    Editor editor;
    EditorWorkbench parts;
    private final List<Editor> started = new ArrayList<>();

    /** Starts an editor as {@code koban edit} does. */
    protected void start(Path... files) {
        Startup startup = Startup.read(List.of(files), home(), home(), theme -> {});
        editor = onEventThread(() -> Editor.open(startup));
        started.add(editor);
        parts = editor.bench();
        bench = parts;
        window = new FrameFixture(robot, parts.frame);
        await("the side tab", () -> ((Container) parts.sideTabs.getSelectedComponent()).getComponentCount() > 0);
        robot.focusAndWaitForFocusGain(parts.canvas);
    }

    /** What a start with no files reads from a home folder. */
    static Startup startupIn(Path home) {
        return Startup.read(List.of(), home, home, theme -> {});
    }

    /** Starts an editor on a file that holds a map. */
    protected Path start(TileMap map) throws IOException {
        Path file = MapFile.write(folder.resolve("test.yaml"), map).path();
        start(file);
        return file;
    }

    /** The editors write to the folder until they have stopped, and then it can be deleted. */
    @AfterEach
    void stopEditors() {
        started.forEach(each -> act(each.bench().frame::dispose));
        awaitStopped();
    }

    void awaitStopped() {
        await(
                "the editors to stop",
                () -> started.stream().allMatch(each -> each.stopped().isDone()));
    }

    protected Path home() {
        return folder.resolve("home");
    }

    protected TileMap map() {
        return onEventThread(() -> bench.document().map());
    }

    protected void act(GuiActionRunnable action) {
        GuiActionRunner.execute(action);
        robot.waitForIdle();
    }

    /** Chooses a command from its menu, with the mouse. */
    protected void menu(Menu menu, String name) {
        window.menuItem(menu.title() + " menu").click();
        window.menuItem(name).click();
    }

    /** Presses a key while others, such as {@code VK_CONTROL}, are held. */
    protected void press(int key, int... held) {
        Arrays.stream(held).forEach(robot::pressKey);
        robot.pressKey(key);
        robot.releaseKey(key);
        Arrays.stream(held).forEach(robot::releaseKey);
    }

    protected void resizeWindow(int width, int height) {
        act(() -> {
            parts.frame.setSize(width, height);
            parts.frame.validate();
        });
    }

    protected void click(int x, int y) {
        drag(x, y);
    }

    /** Drags the mouse through tiles, given as x, y, x, y and so on. */
    protected void drag(int... tiles) {
        robot.pressMouse(parts.canvas, pointOf(tiles[0], tiles[1]));
        for (int i = 2; i < tiles.length; i += 2) {
            robot.moveMouse(parts.canvas, pointOf(tiles[i], tiles[i + 1]));
        }
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        robot.waitForIdle();
    }

    protected Point pointOf(int x, int y) {
        Point2D middle = onEventThread(() -> parts.canvas.camera().center(x, y));
        return new Point((int) middle.getX(), (int) middle.getY());
    }

    /** Waits for the dialog whose title starts so. */
    protected DialogFixture dialog(String title) {
        return WindowFinder.findDialog(new GenericTypeMatcher<>(JDialog.class, true) {
                    @Override
                    protected boolean isMatching(JDialog dialog) {
                        return dialog.getTitle().startsWith(title);
                    }
                })
                .withTimeout(60_000)
                .using(robot);
    }

    /** Waits until the bars over the board say something. */
    protected void awaitNotice(String words) {
        await("a notice with: " + words, () -> textOf(parts.notices).contains(words));
    }

    /** All the text that shows in a component. Call it on the event thread. */
    protected static String textOf(Component component) {
        if (!component.isVisible()) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        if (component instanceof JTextComponent field) {
            text.append(field.getText()).append('\n');
        } else if (component instanceof JLabel label) {
            text.append(label.getText()).append('\n');
        } else if (component instanceof Container container) {
            Arrays.stream(container.getComponents()).forEach(child -> text.append(textOf(child)));
        }
        return text.toString();
    }
}
