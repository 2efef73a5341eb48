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
            return frame;
        }));
        window.show();

        window.textBox().enterText("koban").requireText("koban");
    }
}
