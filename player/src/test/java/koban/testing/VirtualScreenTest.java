package koban.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import javax.swing.JFrame;
import javax.swing.JTextField;
import org.assertj.swing.exception.EdtViolationException;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;

class VirtualScreenTest extends GuiTestCase {
    @Test
    void swingOffTheEventThreadFails() {
        JTextField field = onEventThread(JTextField::new);

        assertThatThrownBy(() -> field.setText("off")).isInstanceOf(EdtViolationException.class);
    }

    @Test
    void theRobotCanTypeWithoutADisplay() {
        var window = new FrameFixture(robot, onEventThread(() -> {
            var frame = new JFrame();
            frame.add(new JTextField(10));
            // The fixture's own way to show a window waits ten seconds on this screen.
            frame.pack();
            frame.setVisible(true);
            return frame;
        }));

        window.textBox().enterText("koban").requireText("koban");
    }
}
