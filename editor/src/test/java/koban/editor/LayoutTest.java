package koban.editor;

import static koban.map.TestMaps.draw;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class LayoutTest extends EditorTestCase {
    @Test
    void inANarrowWindowTheViewsSwitchesGiveWayToTheToolsOptions() throws IOException {
        start(draw("S.X"));
        Component grid = window.toggleButton("Grid").target();
        resizeWindow(1000, 600);

        press(KeyEvent.VK_A);
        await("the switches to go", () -> !grid.isShowing());
        Component options =
                window.textBox("Scatter density").target().getParent().getParent();
        await("whole options", () -> options.getWidth() >= options.getPreferredSize().width);

        press(KeyEvent.VK_F);
        await("the switches to come back", grid::isShowing);
    }
}
