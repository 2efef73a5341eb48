package koban.board.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import javax.swing.SwingUtilities;
import koban.testing.GuiTestCase;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.junit.jupiter.api.Test;

class LastResortTest extends GuiTestCase {
    @Test
    void anUncaughtFaultIsToldWithoutJavasWords() {
        Thread.setDefaultUncaughtExceptionHandler(null);
        LastResort.install();

        SwingUtilities.invokeLater(() -> {
            throw new IllegalStateException("the innards");
        });

        JOptionPaneFixture dialog =
                JOptionPaneFinder.findOptionPane().withTimeout(60_000).using(robot);
        assertThat(onEventThread(() -> dialog.target().getMessage().toString()))
                .startsWith("Koban could not finish that")
                .doesNotContain("Exception", "innards");
        dialog.buttonWithText("Carry on").click();
    }
}
