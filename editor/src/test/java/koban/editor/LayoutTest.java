package koban.editor;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.io.IOException;
import javax.swing.SwingUtilities;
import koban.editor.panels.SideTabs;
import org.junit.jupiter.api.Test;

class LayoutTest extends EditorTestCase {
    @Test
    void theBoardIsAsLargeAsWasGuessedBeforeThereWasAWindow() throws IOException {
        start(draw("S.X"));

        Dimension board = onEventThread(parts.canvas::getSize);
        Dimension guess =
                LikelyBoard.sizeIn(onEventThread(parts.frame.getContentPane()::getSize), SideTabs.USUAL_WIDTH);

        // Fonts are a little different on each system.
        assertThat(guess.width).isCloseTo(board.width, within(6));
        assertThat(guess.height).isCloseTo(board.height, within(6));
        Point corner = onEventThread(() -> SwingUtilities.convertPoint(parts.canvas, 0, 0, parts.frame.getRootPane()));
        assertThat(LikelyBoard.cornerIn(onEventThread(parts.frame.getRootPane()::getSize), guess)
                        .distance(corner))
                .isLessThan(9);
    }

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
