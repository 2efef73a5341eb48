package koban.editor.controls;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.OptionalInt;
import javax.swing.JButton;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.Timer;
import koban.board.theme.Icons;
import koban.board.widgets.Widgets;
import koban.editor.operations.EditRefused;
import koban.fields.Range;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A box for a whole number, with buttons and arrow keys to step it. Unlike a spinner, it can stand empty. */
final class NumberBox extends JTextField {
    private static final int HOLD_MILLIS = 400;
    private static final int REPEAT_MILLIS = 50;

    private final Range range;

    NumberBox(Range range) {
        super(4);
        this.range = range;
        JToolBar steppers = new JToolBar();
        steppers.add(stepper(MaterialDesignM.MINUS, "Less", -1));
        steppers.add(stepper(MaterialDesignP.PLUS, "More", 1));
        putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, steppers);
        putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_UP || event.getKeyCode() == KeyEvent.VK_DOWN) {
                    step((event.getKeyCode() == KeyEvent.VK_UP ? 1 : -1) * (event.isShiftDown() ? 10 : 1));
                    event.consume();
                }
            }
        });
    }

    /** The number in the box, which is refused where it is none or out of range. */
    int number() {
        return parsed().orElseThrow(() ->
                new EditRefused("Type a whole number from %,d to %,d.".formatted(range.min(), range.max())));
    }

    private OptionalInt parsed() {
        String text = getText().strip();
        return text.matches("\\+?[0-9]{1,12}") && range.contains(Long.parseLong(text))
                ? OptionalInt.of(Integer.parseInt(text))
                : OptionalInt.empty();
    }

    private JButton stepper(Ikon glyph, String name, int by) {
        JButton button = Widgets.named(new JButton(Icons.of(glyph, 13)), name);
        button.setFocusable(false);
        // It steps as it goes down, and again and again while it is held there.
        Timer held = new Timer(REPEAT_MILLIS, event -> step(by));
        held.setInitialDelay(HOLD_MILLIS);
        button.addChangeListener(event -> {
            if (!button.getModel().isArmed() || !button.getModel().isPressed()) {
                held.stop();
            } else if (!held.isRunning()) {
                held.start();
                step(by);
            }
        });
        addPropertyChangeListener("enabled", event -> button.setEnabled(isEnabled()));
        return button;
    }

    private void step(int by) {
        OptionalInt now = parsed();
        setText(String.valueOf(now.isPresent() ? range.clamp((long) now.getAsInt() + by) : range.min()));
    }
}
